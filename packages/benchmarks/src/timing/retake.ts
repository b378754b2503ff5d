interface Measured {
  seconds: number
  stolenMs: number
}

/** Linux counts stolen time in steps of 10 ms, and a calm host takes one or two in five seconds. */
const CALM_MS_PER_SECOND = 4

const noise = ({ stolenMs, seconds }: Measured) => stolenMs / seconds

/**
 * Measures again, in turn, each result that the host disturbed, until all are calm or `budgetSeconds` are spent. Of two
 * attempts it keeps the calmer, and never looks at their figures.
 */
export function retakeNoisy<T extends Measured>(results: T[], budgetSeconds: number, measure: (earlier: T) => T): T[] {
  const kept = [...results]
  const queue = [...kept.keys()]
  let leftSeconds = budgetSeconds
  for (const index of queue) {
    const earlier = kept[index]
    if (noise(earlier) <= CALM_MS_PER_SECOND || earlier.seconds > leftSeconds) continue
    leftSeconds -= earlier.seconds
    const later = measure(earlier)
    if (noise(later) < noise(earlier)) kept[index] = later
    queue.push(index)
  }
  return kept
}
