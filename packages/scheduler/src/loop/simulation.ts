/**
 * What a loop runs. An Escapement world has this shape, and so does any object with a `step`. The methods are called
 * on the object, so `this` works, and they must be synchronous.
 */
export interface Simulation {
  /**
   * Advances by one tick. Called zero or more times a wake, with the same `stepMs` until {@link Loop.setStep}.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const game = {
   *   ageMs: 0,
   *   step(stepMs: number) {
   *     this.ageMs += stepMs
   *   },
   * }
   * const driver = manualDriver()
   * createLoop(game, { driver, stepMs: 10 }).start()
   * driver.advance(35)
   * console.log(game.ageMs) // => 30
   * ```
   */
  step(stepMs: number): void
  /**
   * Called once a wake, before its ticks: the place to read input.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const calls: string[] = []
   * const game = {
   *   beginFrame: () => calls.push('input'),
   *   step: () => calls.push('tick'),
   * }
   * const driver = manualDriver()
   * createLoop(game, { driver, stepMs: 10 }).start()
   * driver.jump(20)
   * console.log(calls.join(' ')) // => input tick tick
   * ```
   */
  beginFrame?(): void
  /**
   * Called once a wake, after its ticks: the place to draw.
   *
   * @param deltaMs - Real time since the previous wake, never negative. Pauses and `timeScale` do not affect it.
   * @param alpha - How far time has moved from the latest tick towards the next, from 0 to 1. Draw at
   *   `previous + (current − previous) × alpha` for smooth motion at any frame rate.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * let shown = 0
   * const game = {
   *   step() {},
   *   frame: (_deltaMs: number, alpha: number) => (shown = alpha),
   * }
   * const driver = manualDriver()
   * createLoop(game, { driver, stepMs: 10 }).start()
   * driver.jump(15)
   * console.log(shown) // => 0.5
   * ```
   */
  frame?(deltaMs: number, alpha: number): void
}
