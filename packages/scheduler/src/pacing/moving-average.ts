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
 * import {
 *   createLoop,
 *   manualDriver,
 *   movingAverage,
 * } from '@escapement/scheduler'
 *
 * const driver = manualDriver()
 * const times: number[] = []
 * function step() {
 *   times.push(driver.now())
 *   driver.advance(5) // each tick costs 5 ms
 * }
 * const pacing = movingAverage({ window: 1, gain: 1 })
 * createLoop({ step }, { driver, stepMs: 100, pacing }).start()
 * driver.advance(350)
 * console.log(times.join(' ')) // => 100 200 305
 * ```
 *
 * @see docs/loop.md#pacing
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
