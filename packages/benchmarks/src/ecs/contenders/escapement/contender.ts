import { createWorld, not, type Query, read, system, type World } from '@escapement/core'
import { STEP_MS } from '../../cases/case'
import { playWaves } from '../../cases/movement'
import type { Contender } from '../../contender'
import {
  A,
  B,
  Energy,
  Gun,
  type Integer,
  integer,
  Lifetime,
  Needle,
  Place,
  Position,
  Speed,
  Stunned,
  Velocity,
} from './components'
import { crowd, type Style } from './crowd'

type Run = (time: { dt: number; tick: number }) => void
type SetUp = (world: World) => Run
type Loop<Extra extends unknown[] = []> = (world: World, query: Query, ...extra: Extra) => Run

/** The loops of every case, written in one of our ways. Each is a system's set-up, given its query. */
export interface Idiom {
  increment: Loop<[Integer]>
  swap: Loop<[Integer, Integer]>
  spawnB: Loop
  despawn: Loop
  addB: Loop
  removeB: Loop
  move: Loop
  steer: Loop
  fire: Loop
  expire: Loop
  drain: Loop
  recharge: Loop
}

/** Adds the systems, and gives the tick. It goes through `step`, so the cost of the schedule counts. */
export function schedule(world: World, setUps: SetUp[]): () => void {
  for (const [index, setUp] of setUps.entries()) world.addSystem(system(`system ${index}`, setUp))
  return () => world.step(STEP_MS)
}

function structural(world: World, size: number, give: Loop, take: Loop) {
  for (let i = 0; i < size; i++) world.spawn(A)
  let visited = 0
  const tick = schedule(world, [
    () => give(world, world.query(A)),
    // A system of its own: Node 24 would inline the next one's loop into a wrapper, and leave it there half optimised.
    () => {
      const withB = world.query(B)
      return () => {
        visited += withB.count
      }
    },
    () => take(world, world.query(B)),
  ])
  return { tick, read: () => [[world.query(A).count, world.query(B).count, visited]] }
}

export function contender(idiom: Idiom, style: Style = {}): Contender {
  const create = (capacity: number) => createWorld({ capacity, generateCode: style.generateCode })
  return {
    crowd: () => crowd(style),

    iteration({ components, entities, systems }) {
      const world = create(entities.length)
      const named = Object.fromEntries(components.map((name) => [name, integer(name)]))
      for (const values of entities) {
        world.spawn(...Object.entries(values).map(([name, value]) => named[name]({ value })))
      }
      const terms = systems.map((names) => names.map((name) => named[name]))
      const setUp = ([a, b]: Integer[]) =>
        b ? () => idiom.swap(world, world.query(a, b), a, b) : () => idiom.increment(world, world.query(a), a)
      return {
        tick: schedule(world, terms.map(setUp)),
        read: () =>
          terms.flatMap((own, index) =>
            Array.from(world.query(...own), (entity) => [index, ...own.map((term) => world.get(entity, term).value)]),
          ),
      }
    },

    cycle: (size) => structural(create(2 * size), size, idiom.spawnB, idiom.despawn),
    addRemove: (size) => structural(create(2 * size), size, idiom.addB, idiom.removeB),

    movement(plan) {
      const world = create(plan.capacity)
      const movers = world.query(Position, read(Velocity))
      playWaves(plan, {
        spawn: ({ x, y, vx, vy, moves }) =>
          moves ? world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy })) : world.spawn(Position({ x, y })),
        despawn: (entity) => world.despawn(entity),
        endWave: () => movers.count,
      })
      return {
        tick: schedule(world, [() => idiom.move(world, movers)]),
        read: () => Array.from(movers, (entity) => Object.values(world.get(entity, Position))),
      }
    },

    heavy(bodies) {
      const world = create(bodies.length)
      for (const { x, y, vx, vy } of bodies) world.spawn(Place({ x, y }), Speed({ x: vx, y: vy }))
      const steered = world.query(Place, Speed)
      return {
        tick: schedule(world, [() => idiom.steer(world, steered)]),
        read: () => Array.from(steered, (entity) => Object.values(world.get(entity, Place))),
      }
    },

    game({ capacity, pieces }) {
      const world = create(capacity)
      for (const { x, y, vx, vy, moves, cooldown, energy } of pieces) {
        const entity = world.spawn(Position({ x, y }))
        if (moves) world.add(entity, Velocity({ x: vx, y: vy }), Gun({ value: cooldown }), Energy({ value: energy }))
      }
      const tick = schedule(world, [
        () => idiom.move(world, world.query(Position, read(Velocity), not(Stunned))),
        () => idiom.fire(world, world.query(read(Position), Gun)),
        () => idiom.expire(world, world.query(Lifetime)),
        () => idiom.drain(world, world.query(Energy, not(Stunned))),
        () => idiom.recharge(world, world.query(Energy, Stunned)),
      ])
      const rows = () => [
        ...Array.from(world.query(Gun), (ship) => [
          ...Object.values(world.get(ship, Position)),
          world.get(ship, Gun).value,
          world.get(ship, Energy).value,
          Number(world.has(ship, Stunned)),
        ]),
        ...Array.from(world.query(Lifetime), (bullet) => [
          ...Object.values(world.get(bullet, Position)),
          world.get(bullet, Lifetime).value,
        ]),
      ]
      return { tick, read: rows }
    },

    needle({ size, needles }) {
      const world = create(size)
      const all = Array.from({ length: size }, () => world.spawn(A))
      const chosen = needles.map((index) => all[index])
      for (const entity of chosen) world.add(entity, Needle)
      let ticks = 0
      const toggle = () => {
        const entity = chosen[(ticks >> 1) % chosen.length]
        if (ticks++ % 2 === 0) world.remove(entity, Needle)
        else world.add(entity, Needle)
      }
      return {
        tick: schedule(world, [() => toggle, () => idiom.increment(world, world.query(A, Needle), A)]),
        read: () => chosen.map((entity, place) => [place, world.get(entity, A).value]),
      }
    },
  }
}
