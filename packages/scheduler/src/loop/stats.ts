/** The spread of a duration over the latest 1,024 ticks. Each figure is a real sample, or 0 before the first. */
export interface Percentiles {
  /** The median. */
  readonly p50: number
  /** Nine samples in ten are at most this. */
  readonly p90: number
  /** 99 samples in 100 are at most this. */
  readonly p99: number
  /** The largest sample. */
  readonly max: number
}

/** What {@link Loop.stats} returns. Totals last across stops and starts, until {@link Loop.resetStats}. */
export interface LoopStats {
  /** Ticks run, including one in progress and those run by `step()`. */
  readonly ticks: number
  /** Ticks skipped because they were too far overdue. */
  readonly droppedTicks: number
  /** Ticks that are due now but have been neither run nor dropped. 0 while stopped. */
  readonly owedTicks: number
  /** How long after its due time each scheduled tick began. */
  readonly latenessMs: Percentiles
  /** How long each call of the simulation's `step` took. */
  readonly tickCostMs: Percentiles
}

/** Enough for a p99 to rest on ten samples, and few enough that a good hour cannot hide a bad minute. */
const WINDOW = 1024

/** The latest samples of a duration, in bounded memory. */
function createSamples() {
  const samples: number[] = []
  let count = 0
  return {
    add(ms: number): void {
      samples[count++ % WINDOW] = Math.max(ms, 0)
    },
    percentiles(): Percentiles {
      const sorted = new Float64Array(samples).sort()
      const at = (percent: number) => sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0
      return { p50: at(50), p90: at(90), p99: at(99), max: at(100) }
    },
  }
}

/** What a loop counts and times. */
export function createCounters() {
  return { ticks: 0, droppedTicks: 0, lateness: createSamples(), tickCost: createSamples() }
}

export type Counters = ReturnType<typeof createCounters>
