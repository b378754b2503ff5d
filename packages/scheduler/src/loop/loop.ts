import type { Driver } from '../drivers/driver'
import type { LoopStats } from './stats'

/**
 * Runs a simulation in fixed steps. Made by {@link createLoop}. The methods need no `this`, and all but `step` may be
 * called from inside any of the loop's callbacks.
 *
 * @see docs/loop.md#control
 */
export interface Loop {
  /** The size of every tick. {@link Loop.setStep} changes it. */
  readonly stepMs: number
  /** True from `start()` until `stop()`, an abort or a throw. A paused loop is still running. */
  readonly running: boolean
  /** True from `pause()` until `resume()` or `stop()`. */
  readonly paused: boolean
  /**
   * How fast loop time passes: 2 brings ticks twice as often, 0.5 half as often and 0 not at all. Their size stays the
   * same, so the simulation's results do too. Starts at 1.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.timeScale = 0.5
   * loop.start()
   * driver.advance(100)
   * console.log(loop.stats().ticks) // => 5
   * ```
   */
  timeScale: number
  /**
   * Begins a new schedule, with the first tick one step from now. Does nothing if running, or once aborted.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * driver.advance(30)
   * console.log(loop.stats().ticks) // => 3
   * ```
   */
  start(): void
  /**
   * Ends the schedule, forgetting any pause and any ticks still owed. Nothing more runs, not even the rest of the
   * current wake, and nothing stays scheduled. Does nothing if already stopped.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * driver.advance(30)
   * loop.stop()
   * driver.advance(1000)
   * console.log(loop.stats().ticks) // => 3
   * ```
   */
  stop(): void
  /**
   * Holds back ticks while frames go on: on every display frame, or once a step on a timer. Called before `start()`,
   * it makes the loop start paused.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * loop.pause()
   * driver.advance(1000)
   * console.log(loop.stats().ticks) // => 0
   * ```
   */
  pause(): void
  /**
   * Carries on from the point in the step where `pause()` left off. The time between is never caught up.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * driver.advance(6)
   * loop.pause()
   * driver.advance(1000)
   * loop.resume()
   * driver.advance(4) // the rest of the step
   * console.log(loop.stats().ticks) // => 1
   * ```
   */
  resume(): void
  /**
   * Runs exactly `count` ticks (default 1) before it returns, outside the schedule and without a frame. The loop must
   * be paused or stopped. Only a stop, an abort or a throw cuts it short.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * loop.pause()
   * loop.step(3)
   * console.log(loop.stats().ticks) // => 3
   * ```
   */
  step(count?: number): void
  /**
   * Moves the loop to another driver, keeping its place in the step. The two clocks need not agree. From inside a
   * callback, it takes effect when the wake ends.
   *
   * If the old driver had been silent for over 50 ms, as in a hidden tab, the ticks it missed are dropped and reported
   * and not run in a burst. With `maxLagMs: Infinity` they are all run.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * driver.advance(6)
   *
   * const other = manualDriver()
   * loop.setDriver(other)
   * other.advance(4) // the rest of the step
   * console.log(loop.stats().ticks) // => 1
   * ```
   */
  setDriver(driver: Driver): void
  /**
   * Changes the size of ticks from the next one on, and with it how often they come. The place in the step, a pause
   * and the statistics are kept. From inside a tick, the next is due one new step after this one was.
   *
   * A simulation's results depend on its step. To change only the speed, set {@link Loop.timeScale}.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * driver.advance(5) // half of the old step
   * loop.setStep({ hz: 10 })
   * driver.advance(50) // half of the new one
   * console.log(loop.stats().ticks) // => 1
   * ```
   *
   * @see docs/loop.md#changing-the-step
   */
  setStep(step: { hz: number; stepMs?: undefined } | { stepMs: number; hz?: undefined }): void
  /**
   * Counts and timings as of now, in a new object. Cheap enough to call on every frame.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * driver.jump(13) // the first tick runs 3 ms late
   * console.log(loop.stats().latenessMs.max) // => 3
   * ```
   *
   * @see docs/loop.md#statistics
   */
  stats(): LoopStats
  /**
   * Sets the counts to 0 and forgets the timings, as after a warm-up. Ticks that are owed stay owed.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const loop = createLoop({ step() {} }, { driver, stepMs: 10 })
   * loop.start()
   * driver.advance(1000)
   * loop.resetStats()
   * driver.advance(20)
   * console.log(loop.stats().ticks) // => 2
   * ```
   *
   * @see docs/loop.md#statistics
   */
  resetStats(): void
}
