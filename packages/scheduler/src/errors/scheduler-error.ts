/**
 * What went wrong, in a form that programs can rely on. Messages may be reworded; codes stay.
 *
 * - `invalid-argument`: an argument or option is unknown, missing, of the wrong type or out of range, or both `hz` and
 *   `stepMs` are given. The message says what is allowed.
 * - `invalid-simulation`: the simulation has no `step` function, or its `beginFrame` or `frame` is not a function.
 * - `async-simulation`: `step`, `beginFrame` or `frame` is async, or `step` returned a promise. Start slow work outside
 *   the tick and hand its result to a later one.
 * - `invalid-driver`: a driver lacks `now` or `schedule`, gave a time that is not a finite number, woke the loop from
 *   inside `schedule`, or returned no cancel function.
 * - `invalid-pacing`: a pacing gave neither `dueMs` nor `waitMs` (or both), or one of them returned something other
 *   than a finite number.
 * - `no-animation-frame`: this runtime has no `requestAnimationFrame`. Pass a `source`, or use another driver.
 * - `not-paused`: `loop.step()` was called while the loop was ticking by itself. Call `pause()` first.
 * - `nested-step`: `loop.step()` was called from inside one of the same loop's callbacks. Call it from outside.
 * - `endless-advance`: `advance()` on a manual driver fired a million wakes without time moving, so it would never
 *   have returned. Usually a pacing that always waits 0 ms.
 * - `clock-mismatch`: a test has mocked `setTimeout` but not `performance.now()`. Mock both, or use the manual driver.
 */
export type SchedulerErrorCode =
  | 'invalid-argument'
  | 'invalid-simulation'
  | 'async-simulation'
  | 'invalid-driver'
  | 'invalid-pacing'
  | 'no-animation-frame'
  | 'not-paused'
  | 'nested-step'
  | 'endless-advance'
  | 'clock-mismatch'

/** Every error that this package raises. What your own callbacks throw is passed on as it is. */
export class SchedulerError extends Error {
  /** Always `'SchedulerError'`. */
  override readonly name = 'SchedulerError'
  /** Which kind of fault this is. Branch on it, not on the message. */
  readonly code: SchedulerErrorCode

  /** @hidden */
  constructor(code: SchedulerErrorCode, message: string) {
    super(message)
    this.code = code
  }
}
