import type { Row } from '../check'
import { DT, type Workload, workload } from './case'
import { type Body, randomBody } from './movement'
import { seededRandom } from './random'

export const PULL = 40
export const MAX_SPEED = 30

/**
 * One system of about ten lines steers each body toward the origin, limits its speed and moves it. Values have 64 bits in
 * every library, so that they agree exactly.
 *
 * Result: `[x, y]` for each body.
 */
export type HeavyPlan = Body[]

function follow({ x, y, vx, vy }: Body, ticks: number): Row {
  for (let tick = 0; tick < ticks; tick++) {
    const pull = (PULL * DT) / (Math.sqrt(x * x + y * y) + 1)
    vx -= x * pull
    vy -= y * pull
    const speed = Math.sqrt(vx * vx + vy * vy)
    if (speed > MAX_SPEED) {
      vx *= MAX_SPEED / speed
      vy *= MAX_SPEED / speed
    }
    x += vx * DT
    y += vy * DT
  }
  return [x, y]
}

export function heavy(size: number): Workload {
  const random = seededRandom(2)
  const bodies = Array.from({ length: size }, () => randomBody(random, true))
  return workload(
    (contender) => contender.heavy,
    [bodies],
    (plan, ticks) => plan.map((body) => follow(body, ticks)),
  )
}
