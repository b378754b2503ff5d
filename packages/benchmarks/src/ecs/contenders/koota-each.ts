import { createQuery, createWorld, type Entity, getStore, Not, relation, trait, type World } from 'koota'
import { DT } from '../cases/case'
import { NEIGHBOURS, neighbourOf } from '../cases/flock'
import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../cases/game'
import { MAX_SPEED, PULL } from '../cases/heavy'
import { type Body, playWaves } from '../cases/movement'
import type { Contender } from '../contender'
import { inOrder } from './in-order'

type Vector = { x: number; y: number }
type Value = { value: number }

const integer = () => trait({ value: 0 })
const Position = trait({ x: 0, y: 0 })
const Velocity = trait({ x: 0, y: 0 })
const [Gun, Energy, Lifetime] = Array.from({ length: 3 }, integer)
const Stunned = trait()
const Near = relation()

// koota's fastest settings: callbacks are made once, and nothing looks for changes.
const QUIET = { changeDetection: 'never' } as const

function increment([counter]: Value[]): void {
  counter.value += 1
}

function swap([first, second]: Value[]): void {
  const held = first.value
  first.value = second.value + 1
  second.value = held
}

function move([position, velocity]: [Vector, Vector, ...unknown[]]): void {
  position.x += velocity.x * DT
  position.y += velocity.y * DT
}

function steer([place, velocity]: [Vector, Vector]): void {
  const pull = (PULL * DT) / (Math.sqrt(place.x * place.x + place.y * place.y) + 1)
  velocity.x -= place.x * pull
  velocity.y -= place.y * pull
  const speed = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y)
  if (speed > MAX_SPEED) {
    velocity.x *= MAX_SPEED / speed
    velocity.y *= MAX_SPEED / speed
  }
  place.x += velocity.x * DT
  place.y += velocity.y * DT
}

function spawnBody(world: World, { x, y, vx, vy, moves }: Body): Entity {
  return moves ? world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy })) : world.spawn(Position({ x, y }))
}

const placeOf = (entity: Entity) => Object.values(entity.get(Position) as Vector)

function movers(world: World, update: typeof steer) {
  const query = createQuery(Position, Velocity)
  return {
    tick: () => void world.query(query).updateEach(update, QUIET),
    read: () => world.query(query).map(placeOf),
    dispose: () => world.destroy(),
  }
}

/** `updateEach`, which is how koota's guide writes a system. */
export const kootaEach: Contender = {
  iteration({ components, entities, systems }) {
    const world = createWorld()
    const named = Object.fromEntries(components.map((name) => [name, integer()]))
    for (const values of entities) world.spawn(...Object.entries(values).map(([name, value]) => named[name]({ value })))
    const terms = systems.map((names) => names.map((name) => named[name]))
    const run = (own: (typeof Gun)[]) => {
      const [query, update] = [createQuery(...own), own.length === 1 ? increment : swap]
      return () => world.query(query).updateEach(update, QUIET)
    }
    return {
      tick: inOrder(terms.map(run)),
      read: () =>
        terms.flatMap((own, index) =>
          world.query(...own).map((entity) => [index, ...own.map((term) => Number(entity.get(term)?.value))]),
        ),
      dispose: () => world.destroy(),
    }
  },

  movement(plan) {
    const world = createWorld()
    playWaves(plan, {
      spawn: (body) => spawnBody(world, body),
      despawn: (entity) => entity.destroy(),
      endWave: () => world.query(Position, Velocity),
    })
    return movers(world, move)
  },

  heavy(bodies) {
    const world = createWorld()
    for (const body of bodies) spawnBody(world, body)
    return movers(world, steer)
  },

  flock(bodies) {
    const world = createWorld()
    const boids = bodies.map((body) => spawnBody(world, body))
    const [speed, places] = [getStore(world, Velocity), createQuery(Position)]
    let ticks = 0
    function align([place]: [Vector], boid: Entity) {
      for (const other of boid.targetsFor(Near)) {
        place.x += (speed.x[other.id()] / NEIGHBOURS) * DT
        place.y += (speed.y[other.id()] / NEIGHBOURS) * DT
      }
    }
    return {
      tick() {
        for (let i = 0; i < boids.length; i++) {
          boids[i].remove(Near('*'))
          for (let n = 0; n < NEIGHBOURS; n++) boids[i].add(Near(boids[neighbourOf(i, n, ticks, boids.length)]))
        }
        world.query(places).updateEach(align, QUIET)
        ticks++
      },
      read: () => boids.map(placeOf),
      dispose: () => world.destroy(),
    }
  },

  game({ pieces }) {
    const world = createWorld()
    for (const piece of pieces) {
      const entity = spawnBody(world, piece)
      if (piece.moves) entity.add(Gun({ value: piece.cooldown }), Energy({ value: piece.energy }))
    }
    function fire([{ x, y }, cooldown]: [Vector, Value]) {
      if (--cooldown.value > 0) return
      cooldown.value = RELOAD_TICKS
      world.spawn(Position({ x, y }), Velocity({ x: BULLET_SPEED, y: 0 }), Lifetime({ value: BULLET_TICKS }))
    }
    function expire([lifetime]: [Value], bullet: Entity) {
      if (--lifetime.value === 0) bullet.destroy()
    }
    function drain([energy]: [Value, ...unknown[]], ship: Entity) {
      if (--energy.value === 0) ship.add(Stunned)
    }
    function recharge([energy]: [Value, ...unknown[]], ship: Entity) {
      energy.value += RECHARGE
      if (energy.value >= FULL_ENERGY) ship.remove(Stunned)
    }
    const [moving, guns, bullets] = [
      createQuery(Position, Velocity, Not(Stunned)),
      createQuery(Position, Gun),
      createQuery(Lifetime),
    ]
    const [active, stunned] = [createQuery(Energy, Not(Stunned)), createQuery(Energy, Stunned)]
    const row = (entity: Entity, ...own: (typeof Gun)[]) => [
      ...placeOf(entity),
      ...own.map((term) => Number(entity.get(term)?.value)),
    ]
    return {
      tick() {
        world.query(moving).updateEach(move, QUIET)
        world.query(guns).updateEach(fire, QUIET)
        world.query(bullets).updateEach(expire, QUIET)
        world.query(active).updateEach(drain, QUIET)
        world.query(stunned).updateEach(recharge, QUIET)
      },
      read: () => [
        ...world.query(guns).map((ship) => [...row(ship, Gun, Energy), Number(ship.has(Stunned))]),
        ...world.query(bullets).map((bullet) => row(bullet, Lifetime)),
      ],
      dispose: () => world.destroy(),
    }
  },
}
