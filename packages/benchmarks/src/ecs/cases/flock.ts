import { DT, type Workload, workload } from './case'
import { type Body, randomBody } from './movement'
import { seededRandom } from './random'

export const NEIGHBOURS = 8

/**
 * On each tick, one system drops every boid's neighbours and links it to eight others, and the next moves it by the mean
 * of its neighbours' velocities. The search for neighbours would be the same code for everybody, so a formula stands in.
 *
 * Result: `[x, y]` for each boid.
 */
export type FlockPlan = Body[]

/** The place in the plan of a boid's nth neighbour. From one tick to the next, one of the eight changes. */
export function neighbourOf(boid: number, n: number, tick: number, size: number): number {
  return (boid + 1 + ((tick + n) % (2 * NEIGHBOURS))) % size
}

function expected(boids: FlockPlan, ticks: number) {
  return boids.map(({ x, y }, boid) => {
    for (let tick = 0; tick < ticks; tick++) {
      for (let n = 0; n < NEIGHBOURS; n++) {
        const { vx, vy } = boids[neighbourOf(boid, n, tick, boids.length)]
        x += (vx / NEIGHBOURS) * DT
        y += (vy / NEIGHBOURS) * DT
      }
    }
    return [x, y]
  })
}

export function flock(size: number): Workload {
  const random = seededRandom(3)
  return workload(
    (contender) => contender.flock,
    [Array.from({ length: size }, () => randomBody(random, true))],
    expected,
  )
}
