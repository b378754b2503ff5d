import { SchedulerError } from '../errors/scheduler-error'
import { onlyTimersAreFake, timerNow } from '../time/host-clock'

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
    if ((mocked || farAhead) && nowMs > setMs) throw clockMismatch()
  }
}

/**
 * Makes a function to call with each frame's timestamp. It throws if fake timers bring frames whose timestamps are
 * real, and so all but stand still. jsdom does that when `performance` is not faked.
 */
export function createFrameCheck(): (stampMs: number) => void {
  let lastStampMs = -Infinity
  let lastTimerMs = 0
  return (stampMs) => {
    if (!onlyTimersAreFake() || stampMs <= lastStampMs) return
    const timerMs = timerNow()
    if (stampMs - lastStampMs < EARLY_MS && timerMs - lastTimerMs > 2 * EARLY_MS) throw clockMismatch()
    lastStampMs = stampMs
    lastTimerMs = timerMs
  }
}

function clockMismatch(): SchedulerError {
  return new SchedulerError(
    'clock-mismatch',
    'Timers are mocked but performance.now() is not. Mock both, or use manualDriver().',
  )
}
