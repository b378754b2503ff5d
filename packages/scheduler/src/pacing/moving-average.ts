import { COUNT, checkOptions, POSITIVE } from '../errors/check'
import type { Pacing } from './pacing'

/** Options of {@link movingAverage}. The defaults are those of the Aurora engine. */
export interface MovingAverageOptions {
  /** How many of the latest intervals to average. Default 5; with 1, long and short intervals alternate. */
  window?: number
  /** What the mean is multiplied by. Default 1.05, which keeps time when a tick costs 5% of the step. */
  gain?: number
}

/**
 * The Aurora engine's server timer. After each tick it waits `step − (gain × mean − step)`, never below 0, where `mean`
 * is over the latest intervals from one tick's end to the next. The start counts as the first end.
 *
 * It settles at an interval of `(2 × step + cost) / (1 + gain)`, so it drifts at every tick cost but one. Use it to
 * keep the feel of a game that was tuned on it, and {@link fixedGrid} otherwise.
 *
 * @example
 * ```ts
 * createLoop(world, { driver, stepMs: 100, pacing: movingAverage({ window: 5, gain: 1.05 }) })
 * ```
 */
export function movingAverage(options: MovingAverageOptions = {}): Pacing {
  checkOptions('movingAverage', options, { window: COUNT, gain: POSITIVE })
  const { window = 5, gain = 1.05 } = options
  return (stepMs) => {
    const endsMs = [0]
    return {
      waitMs(endMs) {
        // Consecutive intervals add up to the span from the oldest end to this one.
        const meanMs = (endMs - endsMs[0]) / endsMs.length
        if (endsMs.push(endMs) > window) endsMs.shift()
        return Math.max(0, stepMs - (gain * meanMs - stepMs))
      },
    }
  }
}
