import type { Pacing } from './pacing'

/**
 * Rests one whole step after each tick has ended, as the Aukera library's loop does. The simulation falls behind the
 * clock by the cost of its ticks, and in return always leaves the CPU time for other work.
 *
 * @example
 * ```ts
 * import {
 *   createLoop,
 *   manualDriver,
 *   restAfterTick,
 * } from '@escapement/scheduler'
 *
 * const driver = manualDriver()
 * const times: number[] = []
 * function step() {
 *   times.push(driver.now())
 *   driver.advance(5) // each tick costs 5 ms
 * }
 * const pacing = restAfterTick()
 * createLoop({ step }, { driver, stepMs: 100, pacing }).start()
 * driver.advance(350)
 * console.log(times.join(' ')) // => 100 205 310
 * ```
 *
 * @see docs/loop.md#pacing
 */
export function restAfterTick(): Pacing {
  return (stepMs) => ({ waitMs: () => stepMs })
}
