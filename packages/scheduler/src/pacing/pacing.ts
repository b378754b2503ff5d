/**
 * Says when ticks are due; the driver only wakes. A loop calls it at each `start()` and `setStep()`, so state kept
 * inside the call belongs to one run and one pacing can serve many loops.
 *
 * Its times are *loop time*: milliseconds since `start()`, standing still during a pause and multiplied by
 * `timeScale`. So a pacing need not know about pauses, time scales or changes of driver. After `setStep()` the loop
 * shifts the new pacer's times to carry on from the same place in the step.
 *
 * @example
 * ```ts
 * import { createLoop, manualDriver } from '@escapement/scheduler'
 * import type { Pacing } from '@escapement/scheduler'
 *
 * // The usual grid, 5 ms later.
 * const pacing: Pacing = (stepMs) => ({
 *   dueMs: (tick) => tick * stepMs + 5,
 * })
 * const driver = manualDriver()
 * const times: number[] = []
 * const step = () => times.push(driver.now())
 * createLoop({ step }, { driver, stepMs: 100, pacing }).start()
 * driver.advance(350)
 * console.log(times.join(' ')) // => 105 205 305
 * ```
 *
 * @see docs/loop.md#writing-a-pacing
 */
export type Pacing = (stepMs: number) => TimetablePacer | WaitPacer

/** Knows every tick's time in advance. A loop can fall behind a timetable, and then catches up or drops ticks. */
export interface TimetablePacer {
  /**
   * The loop time at which a tick is due. Ticks count from 1, dropped ones included. The loop asks about any tick, any
   * number of times, and a later tick must never be due sooner.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * // Ticks come in pairs.
   * const pacing = (stepMs: number) => ({
   *   dueMs: (tick: number) => (tick - (tick % 2)) * stepMs,
   * })
   * const driver = manualDriver()
   * const times: number[] = []
   * const step = () => times.push(driver.now())
   * createLoop({ step }, { driver, stepMs: 100, pacing }).start()
   * driver.advance(350)
   * console.log(times.join(' ')) // => 0 200 200
   * ```
   */
  dueMs(tick: number): number
}

/**
 * Decides after each tick how long to wait for the next. The first is due one step after the start. Only one tick is
 * ever due, so none is caught up or dropped: under load the simulation slows down.
 */
export interface WaitPacer {
  /**
   * Called once after each tick with the loop time at which it ended. A result below 0 counts as 0.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * // Half a step of rest after each tick.
   * const pacing = (stepMs: number) => ({ waitMs: () => stepMs / 2 })
   * const driver = manualDriver()
   * const times: number[] = []
   * const step = () => times.push(driver.now())
   * createLoop({ step }, { driver, stepMs: 100, pacing }).start()
   * driver.advance(350)
   * console.log(times.join(' ')) // => 100 150 200 250 300 350
   * ```
   */
  waitMs(endMs: number): number
}
