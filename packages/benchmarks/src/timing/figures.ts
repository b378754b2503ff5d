export interface Spread {
  p50: number
  p90: number
  p99: number
}

/** What the times at which ticks began say about a loop. */
export interface TickFigures {
  ticks: number
  /** How many began before `start + k × step`. */
  early: number
  /** How long after `start + k × step` tick k began. */
  latenessMs: Spread
  /** How far the time between two ticks was from the step, either way. */
  intervalErrorMs: Spread
  /** The median lateness in the first and in the last quarter of the run. */
  offsetMs: [first: number, last: number]
  /** How fast lateness grows. Negative for a loop that runs fast. */
  driftMsPerMinute: number
}

/** Nearest-rank percentiles. */
export function spread(samples: number[]): Spread {
  const sorted = Float64Array.from(samples).sort()
  const at = (percent: number) => sorted[Math.ceil((sorted.length * percent) / 100) - 1]
  return { p50: at(50), p90: at(90), p99: at(99) }
}

/** `timesMs` are counted from the start of the loop. */
export function tickFigures(timesMs: number[], stepMs: number): TickFigures {
  if (timesMs.length < 4) throw new Error(`Only ${timesMs.length} ticks ran. Measure for longer.`)
  const lateness = timesMs.map((ms, index) => ms - (index + 1) * stepMs)
  const quarter = Math.floor(timesMs.length / 4)
  const ends = (values: number[]): [number, number] => [
    spread(values.slice(0, quarter)).p50,
    spread(values.slice(-quarter)).p50,
  ]
  const offsetMs = ends(lateness)
  const [fromMs, toMs] = ends(timesMs)
  return {
    ticks: timesMs.length,
    // A nanosecond is allowed for rounding.
    early: lateness.filter((ms) => ms < -1e-6).length,
    latenessMs: spread(lateness),
    intervalErrorMs: spread(timesMs.slice(1).map((ms, index) => Math.abs(ms - timesMs[index] - stepMs))),
    offsetMs,
    driftMsPerMinute: ((offsetMs[1] - offsetMs[0]) / (toMs - fromMs)) * 60_000,
  }
}
