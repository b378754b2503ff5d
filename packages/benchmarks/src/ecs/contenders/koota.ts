import { createQuery, createWorld, type Entity, getStore, Not, trait, type World } from 'koota'
import { DT } from '../cases/case'
import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../cases/game'
import { playWaves } from '../cases/movement'
import type { Contender } from '../contender'
import { inOrder } from './in-order'

const integer = () => trait({ value: 0 })
type Integer = ReturnType<typeof integer>

const Position = trait({ x: 0, y: 0 })
const Velocity = trait({ x: 0, y: 0 })
const [A, B, Gun, Energy, Lifetime] = Array.from({ length: 5 }, integer)
const Stunned = trait()

// Callbacks for `useStores` are made once, as koota's tips on performance advise.
type Values = { value: number[] }
type Vectors = { x: number[]; y: number[] }

function increment([{ value }]: Values[], entities: readonly Entity[]): void {
  for (let i = 0, n = entities.length; i < n; i++) value[entities[i].id()] += 1
}

function swap([{ value: a }, { value: b }]: Values[], entities: readonly Entity[]): void {
  for (let i = 0, n = entities.length; i < n; i++) {
    const id = entities[i].id()
    const held = a[id]
    a[id] = b[id] + 1
    b[id] = held
  }
}

function move([{ x, y }, { x: vx, y: vy }]: [Vectors, Vectors, ...unknown[]], entities: readonly Entity[]): void {
  const dt = DT
  for (let i = 0, n = entities.length; i < n; i++) {
    const id = entities[i].id()
    x[id] += vx[id] * dt
    y[id] += vy[id] * dt
  }
}

const valueIn = (world: World, entity: Entity, component: Integer) => getStore(world, component).value[entity.id()]

function placeIn(world: World, entity: Entity): number[] {
  const { x, y } = getStore(world, Position)
  return [x[entity.id()], y[entity.id()]]
}

function worldOfA(size: number) {
  const world = createWorld()
  for (let i = 0; i < size; i++) world.spawn(A)
  return { world, withA: createQuery(A), withB: createQuery(B) }
}

export const koota: Contender = {
  iteration({ components, entities, systems }) {
    const world = createWorld()
    const named = Object.fromEntries(components.map((name) => [name, integer()]))
    for (const values of entities) world.spawn(...Object.entries(values).map(([name, value]) => named[name]({ value })))
    const terms = systems.map((names) => names.map((name) => named[name]))
    return {
      tick: inOrder(
        terms.map((own) => {
          const query = createQuery(...own)
          const update = own.length === 1 ? increment : swap
          return () => world.query(query).useStores(update)
        }),
      ),
      read: () =>
        terms.flatMap((own, index) =>
          world.query(...own).map((entity) => [index, ...own.map((term) => valueIn(world, entity, term))]),
        ),
      dispose: () => world.destroy(),
    }
  },

  cycle(size) {
    const { world, withA, withB } = worldOfA(size)
    let visited = 0
    return {
      tick() {
        for (let i = 0, n = world.query(withA).length; i < n; i++) world.spawn(B)
        const entities = world.query(withB)
        visited += entities.length
        for (let i = 0, n = entities.length; i < n; i++) entities[i].destroy()
      },
      read: () => [[world.query(withA).length, world.query(withB).length, visited]],
      dispose: () => world.destroy(),
    }
  },

  addRemove(size) {
    const { world, withA, withB } = worldOfA(size)
    let visited = 0
    return {
      tick() {
        const all = world.query(withA)
        for (let i = 0, n = all.length; i < n; i++) all[i].add(B)
        const entities = world.query(withB)
        visited += entities.length
        for (let i = 0, n = entities.length; i < n; i++) entities[i].remove(B)
      },
      read: () => [[world.query(withA).length, world.query(withB).length, visited]],
      dispose: () => world.destroy(),
    }
  },

  movement(plan) {
    const world = createWorld()
    const movers = createQuery(Position, Velocity)
    playWaves(plan, {
      spawn: ({ x, y, vx, vy, moves }) =>
        moves ? world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy })) : world.spawn(Position({ x, y })),
      despawn: (entity) => entity.destroy(),
      endWave: () => world.query(movers),
    })
    return {
      tick() {
        world.query(movers).useStores(move)
      },
      read: () => world.query(movers).map((entity) => placeIn(world, entity)),
      dispose: () => world.destroy(),
    }
  },

  game({ pieces }) {
    const world = createWorld()
    const movers = createQuery(Position, Velocity, Not(Stunned))
    const guns = createQuery(Position, Gun)
    const bullets = createQuery(Lifetime)
    const active = createQuery(Energy, Not(Stunned))
    const stunned = createQuery(Energy, Stunned)
    for (const { x, y, vx, vy, moves, cooldown, energy } of pieces) {
      const entity = world.spawn(Position({ x, y }))
      if (moves) entity.add(Velocity({ x: vx, y: vy }), Gun({ value: cooldown }), Energy({ value: energy }))
    }

    function fire([{ x, y }, { value: cooldown }]: [Vectors, Values], entities: readonly Entity[]) {
      for (let i = 0, n = entities.length; i < n; i++) {
        const id = entities[i].id()
        if (--cooldown[id] > 0) continue
        cooldown[id] = RELOAD_TICKS
        world.spawn(
          Position({ x: x[id], y: y[id] }),
          Velocity({ x: BULLET_SPEED, y: 0 }),
          Lifetime({ value: BULLET_TICKS }),
        )
      }
    }
    function expire([{ value: lifetime }]: Values[], entities: readonly Entity[]) {
      for (let i = 0, n = entities.length; i < n; i++) if (--lifetime[entities[i].id()] === 0) entities[i].destroy()
    }
    function drain([{ value: energy }]: [Values, unknown], entities: readonly Entity[]) {
      for (let i = 0, n = entities.length; i < n; i++) if (--energy[entities[i].id()] === 0) entities[i].add(Stunned)
    }
    function recharge([{ value: energy }]: [Values, unknown], entities: readonly Entity[]) {
      for (let i = 0, n = entities.length; i < n; i++) {
        const id = entities[i].id()
        energy[id] += RECHARGE
        if (energy[id] >= FULL_ENERGY) entities[i].remove(Stunned)
      }
    }

    const row = (entity: Entity, ...own: Integer[]) => [
      ...placeIn(world, entity),
      ...own.map((term) => valueIn(world, entity, term)),
    ]
    return {
      tick() {
        world.query(movers).useStores(move)
        world.query(guns).useStores(fire)
        world.query(bullets).useStores(expire)
        world.query(active).useStores(drain)
        world.query(stunned).useStores(recharge)
      },
      read: () => [
        ...world.query(guns).map((ship) => [...row(ship, Gun, Energy), Number(ship.has(Stunned))]),
        ...world.query(bullets).map((bullet) => row(bullet, Lifetime)),
      ],
      dispose: () => world.destroy(),
    }
  },
}
