/**
 * What a loop runs. An Escapement world has this shape, and so does any object with a `step`. The methods are called
 * on the object, so `this` works, and they must be synchronous.
 */
export interface Simulation {
  /** Advances by one tick. Called zero or more times a wake, always with the same `stepMs`. */
  step(stepMs: number): void
  /** Called once a wake, before its ticks: the place to read input. */
  beginFrame?(): void
  /**
   * Called once a wake, after its ticks: the place to draw.
   *
   * @param deltaMs - Real time since the previous wake, never negative. Pauses and `timeScale` do not affect it.
   * @param alpha - How far time has moved from the latest tick towards the next, from 0 to 1. Draw at
   *   `previous + (current − previous) × alpha` for smooth motion at any frame rate.
   */
  frame?(deltaMs: number, alpha: number): void
}
