import { createActors } from '@escapement/actor-compat'
import { component, createWorld, f64, system, type World } from '@escapement/core'
import { checkMoved, loopOver, makeCast, STEP_MS, type Updated, xsOf } from './cast'
import { type Pair, takeTurns } from './turns'

export const Position = component('Position', { x: f64(0.5), y: f64(0.5) })
export const Velocity = component('Velocity', { x: f64(0.25), y: f64(-0.25) })

export const move = system('move', (world) => {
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
export function unchanged(count: number, classes: number): Pair {
  const cast = makeCast(count, classes)
  const world = createWorld({ capacity: count })
  const actors = createActors(world)
  for (const actor of cast) actors.add(actor)
  const [plain, ours] = takeTurns(loopOver(cast), () => world.step(STEP_MS))
  checkMoved(xsOf(cast), plain.calls + ours.calls)
  return { plainMs: plain.bestMs, oursMs: ours.bestMs }
}

export type Link = 'bound' | 'synced' | 'synced without generated code'

/** The worst case for binding and syncing: every property that `update` touches is shared with a column. */
export function linked(link: Link, count: number, classes: number): Pair {
  const world = createWorld({ capacity: count, generateCode: link === 'synced' })
  const actors = createActors(world, { components: [Position, Velocity] })
  const method = link === 'bound' ? 'bind' : 'sync'
  for (const actor of makeCast(count, classes)) {
    actors.add(actor)
    actors[method](actor, Position)
    actors[method](actor, Velocity, { x: 'vx', y: 'vy' })
  }
  return besidePlainLoop(world, makeCast(count, classes))
}

export function migrated(count: number, classes: number): Pair {
  const world = createWorld({ capacity: count })
  world.addSystem(move)
  world.spawnMany(count, Position, Velocity)
  return besidePlainLoop(world, makeCast(count, classes))
}

function besidePlainLoop(world: World, cast: readonly Updated[]): Pair {
  const [plain, ours] = takeTurns(loopOver(cast), () => world.step(STEP_MS))
  checkMoved(xsOf(cast), plain.calls)
  checkMoved(world.columns(Position).x.subarray(1, cast.length + 1), ours.calls)
  return { plainMs: plain.bestMs, oursMs: ours.bestMs }
}
