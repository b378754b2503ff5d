import { createActors } from '@escapement/actor-compat'
import { component, createWorld, f64, system } from '@escapement/core'
import { bestTime } from '../measure/best-time'
import { checkMoved, makeCast, STEP_MS } from './cast'

const Position = component('Position', { x: f64(0.5), y: f64(0.5) })
const Velocity = component('Velocity', { x: f64(0.25), y: f64(-0.25) })

const move = system('move', (world) => {
  const movers = world.query(Position, Velocity)
  const p = world.columns(Position)
  const v = world.columns(Velocity)
  return ({ dtMs }) => {
    const { x, y } = p
    const { x: vx, y: vy } = v
    const ranges = movers.ranges()
    for (let r = 0; r < ranges.length; r += 2) {
      for (let slot = ranges[r], end = ranges[r + 1]; slot < end; slot++) {
        x[slot] += vx[slot] * dtMs
        y[slot] += vy[slot] * dtMs
      }
    }
  }
})

/** A plain loop and a group take turns on the very same objects, so both see the same heap and the same noise. */
export function unchanged(count: number, classes: number): { plainMs: number; actorsMs: number } {
  const cast = makeCast(count, classes)
  const world = createWorld({ capacity: count })
  const actors = createActors(world)
  for (const actor of cast) actors.add(actor)
  const loop = (dtMs: number) => {
    for (let i = 0; i < cast.length; i++) cast[i].update(dtMs)
  }
  const sides = [() => loop(STEP_MS), () => world.step(STEP_MS)]
  const bestMs = [Infinity, Infinity]
  let ticks = 0
  // Turns are short, because the machine can change speed many times a second.
  for (let turn = 0; turn < 200; turn++) {
    const timing = bestTime(sides[turn % 2], { warmUpMs: turn < 2 ? 100 : 0, measureMs: 4, batchMs: 0, minBatches: 2 })
    bestMs[turn % 2] = Math.min(bestMs[turn % 2], timing.bestMs)
    ticks += timing.calls
  }
  checkMoved(
    cast.map(({ x }) => x),
    ticks,
  )
  return { plainMs: bestMs[0], actorsMs: bestMs[1] }
}

/** The worst case for binding: every property that `update` touches is bound. */
export function bound(count: number, classes: number): number {
  const world = createWorld({ capacity: count })
  const actors = createActors(world, { components: [Position, Velocity] })
  for (const actor of makeCast(count, classes)) {
    actors.add(actor)
    actors.bind(actor, Position)
    actors.bind(actor, Velocity, { x: 'vx', y: 'vy' })
  }
  const { bestMs, calls } = bestTime(() => world.step(STEP_MS), { warmUpMs: 150, measureMs: 300 })
  checkMoved(world.columns(Position).x.subarray(1, count + 1), calls)
  return bestMs
}

export function migrated(count: number): number {
  const world = createWorld({ capacity: count })
  world.addSystem(move)
  world.spawnMany(count, Position, Velocity)
  const { bestMs, calls } = bestTime(() => world.step(STEP_MS), { warmUpMs: 150, measureMs: 300 })
  checkMoved(world.columns(Position).x.subarray(1, count + 1), calls)
  return bestMs
}
