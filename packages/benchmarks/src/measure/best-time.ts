export interface Budget {
  /** How long to run before timing starts, so that the compiler has settled. */
  warmUpMs?: number
  /** How long to spend on timed batches. */
  measureMs?: number
  /** The shortest batch: long enough to dwarf reading the clock, short enough to fit between interruptions. */
  batchMs?: number
  /** The fewest timed batches, for an operation so slow that it overruns `measureMs`. */
  minBatches?: number
}

export interface Timing {
  /** The time of one call in the fastest batch. */
  bestMs: number
  /** The time of one call over all timed batches, so with garbage collection and other occasional work. */
  meanMs: number
  /** Every call made, warm-up included, so that the caller can check the result. */
  calls: number
}

function timeBatch(operation: () => void, size: number): number {
  const start = performance.now()
  for (let i = 0; i < size; i++) operation()
  return performance.now() - start
}

/** Times many short batches of `operation`. Noise only ever adds time, so the best batch is the most repeatable. */
export function bestTime(operation: () => void, budget: Budget = {}): Timing {
  const { warmUpMs = 100, measureMs = 200, batchMs = 2, minBatches = 3 } = budget
  let size = 1
  let warmUpCalls = 0
  const warmUpEnd = performance.now() + warmUpMs
  do {
    const elapsedMs = timeBatch(operation, size)
    warmUpCalls += size
    if (elapsedMs < batchMs) size *= 2
  } while (performance.now() < warmUpEnd)

  let bestMs = Number.POSITIVE_INFINITY
  let totalMs = 0
  let batches = 0
  while (totalMs < measureMs || batches < minBatches) {
    const elapsedMs = timeBatch(operation, size)
    bestMs = Math.min(bestMs, elapsedMs)
    totalMs += elapsedMs
    batches++
  }
  return { bestMs: bestMs / size, meanMs: totalMs / (batches * size), calls: warmUpCalls + batches * size }
}
