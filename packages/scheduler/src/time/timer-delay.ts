/** Runtimes turn a longer delay into 1 ms. */
const LONGEST_DELAY_MS = 2 ** 31 - 1

/** The delay to give `setTimeout` so that `waitMs` will have passed. Rounds up, because runtimes cut off fractions. */
export function timerDelay(waitMs: number): number {
  return Math.min(Math.max(Math.ceil(waitMs - 1e-6), 0), LONGEST_DELAY_MS)
}
