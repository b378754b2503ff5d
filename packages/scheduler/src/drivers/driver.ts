/**
 * A clock and a timer: all that a loop needs from its runtime. A driver may wake early, late or at a rate of its own.
 * The loop works out what is due, so a careless driver costs precision and never correctness.
 *
 * @example
 * ```ts
 * import { createLoop, type Driver } from '@escapement/scheduler'
 *
 * const driver: Driver = {
 *   now: () => performance.now(),
 *   schedule(atMs, wake) {
 *     const delayMs = Math.max(atMs - driver.now(), 0)
 *     const timer = setTimeout(() => wake(driver.now()), delayMs)
 *     return () => clearTimeout(timer)
 *   },
 * }
 * const step = () => loop.stop() // one tick is enough here
 * const loop = createLoop({ step }, { driver, hz: 20 })
 * loop.start()
 * ```
 *
 * @see docs/loop.md#writing-a-driver
 */
export interface Driver {
  /**
   * The time in milliseconds, from any origin. It never goes back.
   *
   * @example
   * ```ts
   * import { manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * driver.advance(250)
   * console.log(driver.now()) // => 250
   * ```
   */
  now(): number
  /**
   * Calls `wake` once with the time, at about `atMs` and never from inside this call. `atMs` may already have passed.
   * Returns a function that cancels the wake, and does nothing once it has fired.
   *
   * @example
   * ```ts
   * import { manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const wakes: number[] = []
   * driver.schedule(30, (nowMs) => wakes.push(nowMs))
   * const cancel = driver.schedule(60, (nowMs) => wakes.push(nowMs))
   * cancel()
   * driver.advance(100)
   * console.log(wakes.join(' ')) // => 30
   * ```
   */
  schedule(atMs: number, wake: (nowMs: number) => void): () => void
  /**
   * True if wakes come at the driver's own rate, whatever `atMs` says, as display frames do. A loop whose plans change
   * then keeps the wake it has, since asking again could miss one. It also allows for times that are rounded to a
   * millisecond. The value may change from one wake to the next.
   */
  readonly periodic?: boolean
}
