import type { Pacing } from './pacing'

/**
 * The default pacing: tick k is due at `start + k × step`. Each time comes from k and not from the tick before, so
 * neither lateness nor rounding adds up, and the loop cannot drift.
 *
 * @example
 * ```ts
 * import { createLoop, fixedGrid, manualDriver } from '@escapement/scheduler'
 *
 * const driver = manualDriver()
 * const times: number[] = []
 * function step() {
 *   times.push(driver.now())
 *   driver.advance(5) // each tick costs 5 ms
 * }
 * createLoop({ step }, { driver, stepMs: 100, pacing: fixedGrid() }).start()
 * driver.advance(350)
 * console.log(times.join(' ')) // => 100 200 300
 * ```
 *
 * @see docs/loop.md#pacing
 */
export function fixedGrid(): Pacing {
  return (stepMs) => ({ dueMs: (tick) => tick * stepMs })
}
