import { bestTime } from '../measure/best-time'

/** The time of one tick of the plain loop, and of ours, from one process. */
export interface Pair {
  plainMs: number
  oursMs: number
}

const MAX_TURNS = 100
const MIN_TURNS = 3
const BUDGET_MS = 600

/** Each side's best time and its number of calls. Turns are short, because the machine changes speed many times a second. */
export function takeTurns(...sides: (() => void)[]): { bestMs: number; calls: number }[] {
  const results = sides.map(() => ({ bestMs: Infinity, calls: 0 }))
  const endMs = performance.now() + BUDGET_MS
  for (let turn = 0; turn < MIN_TURNS || (turn < MAX_TURNS && performance.now() < endMs); turn++) {
    for (const [i, side] of sides.entries()) {
      const { bestMs, calls } = bestTime(side, {
        warmUpMs: turn === 0 ? 100 : 0,
        measureMs: 4,
        batchMs: 0,
        minBatches: 2,
      })
      results[i] = { bestMs: Math.min(results[i].bestMs, bestMs), calls: results[i].calls + calls }
    }
  }
  return results
}
