/**
 * Says when ticks are due; the driver only wakes. A loop calls it at each `start()`, so state kept inside the call
 * belongs to one run and one pacing can serve many loops.
 *
 * Its times are *loop time*: milliseconds since `start()`, standing still during a pause and multiplied by
 * `timeScale`. So a pacing need not know about pauses, time scales or changes of driver.
 *
 * @example
 * ```ts
 * // The usual grid, 5 ms later.
 * const shifted: Pacing = (stepMs) => ({ dueMs: (tick) => tick * stepMs + 5 })
 * // Half a step of rest after each tick.
 * const eager: Pacing = (stepMs) => ({ waitMs: () => stepMs / 2 })
 * ```
 */
export type Pacing = (stepMs: number) => TimetablePacer | WaitPacer

/** Knows every tick's time in advance. A loop can fall behind a timetable, and then catches up or drops ticks. */
export interface TimetablePacer {
  /**
   * The loop time at which a tick is due. Ticks count from 1, dropped ones included. The loop asks about any tick, any
   * number of times, and a later tick must never be due sooner.
   */
  dueMs(tick: number): number
}

/**
 * Decides after each tick how long to wait for the next. The first is due one step after the start. Only one tick is
 * ever due, so none is caught up or dropped: under load the simulation slows down.
 */
export interface WaitPacer {
  /** Called once after each tick with the loop time at which it ended. A result below 0 counts as 0. */
  waitMs(endMs: number): number
}
