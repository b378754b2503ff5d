import type { Driver } from '../drivers/driver'
import type { LoopStats } from './stats'

/**
 * Runs a simulation in fixed steps. Made by {@link createLoop}. The methods need no `this`, and all but `step` may be
 * called from inside any of the loop's callbacks.
 */
export interface Loop {
  /** The size of every tick. It never changes: for another rate, stop this loop and give the simulation a new one. */
  readonly stepMs: number
  /** True from `start()` until `stop()`, an abort or a throw. A paused loop is still running. */
  readonly running: boolean
  /** True from `pause()` until `resume()` or `stop()`. */
  readonly paused: boolean
  /**
   * How fast loop time passes: 2 brings ticks twice as often, 0.5 half as often and 0 not at all. Their size stays the
   * same, so the simulation's results do too. Starts at 1.
   */
  timeScale: number
  /** Begins a new schedule, with the first tick one step from now. Does nothing if running, or once aborted. */
  start(): void
  /**
   * Ends the schedule, forgetting any pause and any ticks still owed. Nothing more runs, not even the rest of the
   * current wake, and nothing stays scheduled. Does nothing if already stopped.
   */
  stop(): void
  /**
   * Holds back ticks while frames go on: on every display frame, or once a step on a timer. Called before `start()`,
   * it makes the loop start paused.
   */
  pause(): void
  /** Carries on from the point in the step where `pause()` left off. The time between is never caught up. */
  resume(): void
  /**
   * Runs exactly `count` ticks (default 1) before it returns, outside the schedule and without a frame. The loop must
   * be paused or stopped. Only a stop, an abort or a throw cuts it short.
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
   * document.addEventListener('visibilitychange', () => {
   *   loop.setDriver(document.hidden ? timeoutDriver() : animationFrameDriver())
   * })
   * ```
   */
  setDriver(driver: Driver): void
  /** Counts and timings as of now, in a new object. Cheap enough to call on every frame. */
  stats(): LoopStats
}
