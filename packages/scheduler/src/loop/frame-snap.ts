import { reached } from '../time/reached'

/** Safari and Firefox round timestamps to this, so a tick that seems no earlier may really be due. */
const ROUNDING_MS = 1
/** The most that two frames at the same place in the step differ by, when both are rounded. */
const JITTER_MS = 2
/** Before a due time by more than `reached` forgives. */
const JUST_BEFORE_MS = 0.001

const BEFORE = -1
const AFTER = 1
const EITHER = 0

/**
 * Makes a function that gives the time at which a display frame counts its due ticks. `dueMs` is the due time nearest
 * to the frame, and `halfStepMs` is in real time.
 *
 * When the step matches the display, ticks can fall due just as frames begin. Rounding then puts some frames before
 * their tick and some after, and frames hold no tick and then two. So such frames keep to the side that the first one
 * took. Frames that are only drifting past the due times are left alone until they have crossed once. The schedule
 * itself never moves, so nothing adds up.
 */
export function createFrameSnap(): (nowMs: number, dueMs: number, halfStepMs: number) => number {
  let side = EITHER
  let lastSide = EITHER
  let lastLateMs = Infinity
  return (nowMs, dueMs, halfStepMs) => {
    const lateMs = nowMs - dueMs
    const jitterMs = Math.min(JITTER_MS, halfStepMs)
    const actualSide = reached(dueMs, nowMs) ? AFTER : BEFORE
    const samePlace = Math.abs(lateMs - lastLateMs) < jitterMs
    if (Math.abs(lateMs) >= jitterMs) side = EITHER
    else if (!samePlace || (side ? lateMs <= -ROUNDING_MS : actualSide !== lastSide)) side = actualSide
    lastSide = actualSide
    lastLateMs = lateMs
    if (side !== -actualSide) return nowMs
    return side === AFTER ? dueMs : dueMs - JUST_BEFORE_MS
  }
}
