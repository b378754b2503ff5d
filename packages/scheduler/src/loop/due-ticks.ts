import { check, FINITE, hasMethods } from '../errors/check'
import type { Pacing, TimetablePacer, WaitPacer } from '../pacing/pacing'

/** Which ticks of one run are still to come, and when, in loop time. It hides which kind of pacer says so. */
export interface DueTicks {
  /** When the next tick is due. */
  nextMs(): number
  /** How many of the coming ticks have a time that passes `test`, which must hold up to some time and not after. */
  count(test: (dueMs: number) => boolean): number
  /** Removes the next ticks, to run or to drop them. */
  take(count: number): void
  /** Tells the pacer that the tick last taken has ended. */
  ended(endMs: number): void
  /** How far `nowMs` is from the last tick towards the next, from 0 to 1. */
  alpha(nowMs: number): number
}

/** Keeps a search finite if a timetable stands still. At 1,000 Hz this many ticks take 35 years. */
const MAX_COUNT = 2 ** 40

export function createDueTicks(pacing: Pacing, stepMs: number): DueTicks {
  const pacer = check('invalid-pacing', 'What the pacing returned', pacing(stepMs), [
    (value) => hasMethods(value, 'dueMs') !== hasMethods(value, 'waitMs'),
    'an object with either dueMs() or waitMs(). Write pacing: fixedGrid(), not pacing: fixedGrid',
  ])
  const timetable = hasMethods(pacer, 'dueMs')
  let taken = 0
  // For a wait pacer: the one tick whose time is known, and the end of the tick before it.
  let knownTick = 1
  let knownMs = stepMs
  let lastEndMs = 0

  function dueMs(tick: number): number {
    if (!timetable) return tick === knownTick ? knownMs : Infinity
    return check('invalid-pacing', "The result of the pacing's dueMs()", (pacer as TimetablePacer).dueMs(tick), FINITE)
  }

  return {
    nextMs: () => dueMs(taken + 1),
    count(test) {
      // Double, then halve: two calls in the usual wake, and a few dozen after a week's sleep.
      let low = 0
      let high = 1
      while (high < MAX_COUNT && test(dueMs(taken + high))) {
        low = high
        high *= 2
      }
      while (high - low > 1) {
        const middle = (low + high) / 2
        if (test(dueMs(taken + middle))) low = middle
        else high = middle
      }
      return low
    },
    take(count) {
      taken += count
    },
    ended(endMs) {
      if (timetable) return
      const waitMs = (pacer as WaitPacer).waitMs(endMs)
      knownMs = endMs + Math.max(check('invalid-pacing', "The result of the pacing's waitMs()", waitMs, FINITE), 0)
      knownTick++
      lastEndMs = endMs
    },
    alpha(nowMs) {
      const fromMs = timetable && taken > 0 ? dueMs(taken) : lastEndMs
      const toMs = dueMs(taken + 1)
      if (nowMs >= toMs) return 1
      return nowMs > fromMs ? (nowMs - fromMs) / (toMs - fromMs) : 0
    },
  }
}
