import { SchedulerError } from '../errors/scheduler-error'

/** Far more than the coarsest real clock hides: Firefox's moves by 100 ms when it resists fingerprinting. */
const MAX_AHEAD_MS = 500
/** One timer may seem very early because the machine slept and the clock did not count it. */
const MIN_EARLY_TIMERS = 3
/** A real timer is at most a millisecond or two early. */
const EARLY_MS = 3

/**
 * Makes a function to call when a timer fires. It throws if timers keep running ahead of the clock, as mocked ones do
 * when `performance.now()` is left real. A loop would otherwise wait for ever, in silence.
 */
export function createTimerCheck(): (setMs: number, delayMs: number, nowMs: number) => void {
  let earlyTimers = 0
  // The time that the early timers in a row claim it is.
  let claimedMs = 0
  return (setMs, delayMs, nowMs) => {
    if (nowMs - setMs > delayMs / 2) {
      earlyTimers = 0
      return
    }
    claimedMs = (earlyTimers++ > 0 ? claimedMs : setMs) + delayMs
    // node:test marks its Date. It may fire only one timer however far it moves, so there is no waiting for more.
    const mocked = 'isMock' in Date && delayMs > EARLY_MS
    const farAhead = earlyTimers >= MIN_EARLY_TIMERS && claimedMs - nowMs > MAX_AHEAD_MS
    // A clock that stands quite still has been replaced too, by a test that will move it.
    if ((mocked || farAhead) && nowMs > setMs) {
      throw new SchedulerError(
        'clock-mismatch',
        'setTimeout is mocked but performance.now() is not, so no tick would ever fall due. Mock both, or use manualDriver().',
      )
    }
  }
}
