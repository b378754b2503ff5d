import { ChildOf, component, createWorld, f32, i32, object, prefab, system, type World } from '@escapement/core'
import { createWorld as createKoota, createQuery, type World as KootaWorld, trait } from 'koota'
import { World as MiniplexWorld } from 'miniplex'

export const BULLETS = 1000

export const CASES = {
  one: 'One component',
  watched: 'The same, beside a remove hook and an entity field',
  prefab: 'A prefab of three',
  overridden: 'The prefab, and a position',
  three: 'Three components, with new values for two',
  made: 'Two components, one with a default object',
  hooked: 'Two components, one with an add and a remove hook',
}

/** A tick spawns the bullets, and gives how many it then finds and despawns. */
type Contender = Partial<Record<keyof typeof CASES, () => () => number>>

const Position = component('Position', { x: f32, y: f32 })
const Velocity = component('Velocity', { x: f32, y: f32 })
const Lifetime = component('Lifetime', { ticks: i32(60) })
const Trail = component('Trail', { points: object((): number[] => []) })
const Bullet = prefab('Bullet', Position, Velocity({ x: 2 }), Lifetime)

function ours(spawn: (world: World, x: number) => void, world = createWorld()): () => number {
  const bullets = world.query(Position)
  let found = 0
  const fire = () => {
    for (let i = 0; i < BULLETS; i++) spawn(world, i)
  }
  const clear = () => {
    const slots = bullets.slots()
    found = slots.length
    for (let i = 0; i < slots.length; i++) world.despawn(world.entityAt(slots[i]))
  }
  world.addSystem(system('fire', () => fire))
  world.addSystem(system('clear', () => clear))
  return () => {
    world.step(16)
    return found
  }
}

function watchedWorld(): World {
  const world = createWorld({ components: [ChildOf] })
  world.onRemove(Lifetime, () => {})
  return world
}

function hookedWorld(): World {
  const world = createWorld()
  world.onAdd(Lifetime, () => {})
  world.onRemove(Lifetime, () => {})
  return world
}

const escapement: Contender = {
  one: () => ours((world) => world.spawn(Position)),
  watched: () => ours((world) => world.spawn(Position), watchedWorld()),
  prefab: () => ours((world) => world.spawn(Bullet)),
  overridden: () => ours((world, x) => world.spawn(Bullet, Position({ x, y: 0.5 }))),
  three: () => ours((world, x) => world.spawn(Position({ x, y: 0.5 }), Velocity({ x: 2, y: x }), Lifetime)),
  made: () => ours((world) => world.spawn(Position, Trail)),
  hooked: () => ours((world) => world.spawn(Position, Lifetime), hookedWorld()),
}

const traits = { Position: trait({ x: 0, y: 0 }), Velocity: trait({ x: 0, y: 0 }), Lifetime: trait({ ticks: 60 }) }

function inKoota(spawn: (world: KootaWorld, x: number) => void): () => number {
  const [world, placed] = [createKoota(), createQuery(traits.Position)]
  return () => {
    for (let i = 0; i < BULLETS; i++) spawn(world, i)
    const bullets = world.query(placed)
    for (let i = 0; i < bullets.length; i++) bullets[i].destroy()
    return bullets.length
  }
}

const koota: Contender = {
  one: () => inKoota((world) => world.spawn(traits.Position)),
  three: () =>
    inKoota((world, x) =>
      world.spawn(traits.Position({ x, y: 0.5 }), traits.Velocity({ x: 2, y: x }), traits.Lifetime),
    ),
}

function inMiniplex(make: (x: number) => { position: object }): () => number {
  const world = new MiniplexWorld<{ position?: object }>()
  const { entities } = world.with('position').connect()
  return () => {
    for (let i = 0; i < BULLETS; i++) world.add(make(i))
    const found = entities.length
    for (let i = found - 1; i >= 0; i--) world.remove(entities[i])
    return found
  }
}

const miniplex: Contender = {
  one: () => inMiniplex(() => ({ position: { x: 0, y: 0 } })),
  three: () => inMiniplex((x) => ({ position: { x, y: 0.5 }, velocity: { x: 2, y: x }, lifetime: 60 })),
}

export const CONTENDERS = { escapement, koota, miniplex }
