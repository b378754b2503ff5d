/**
 * A clock and a timer: all that a loop needs from its runtime. A driver may wake early, late or on a beat of its own.
 * The loop works out what is due, so a careless driver costs precision and never correctness.
 *
 * @example
 * ```ts
 * const driver: Driver = {
 *   now: () => performance.now(),
 *   schedule(atMs, wake) {
 *     const timer = setTimeout(() => wake(performance.now()), atMs - performance.now())
 *     return () => clearTimeout(timer)
 *   },
 * }
 * ```
 */
export interface Driver {
  /** The time in milliseconds, from any origin. It never goes back. */
  now(): number
  /**
   * Calls `wake` once with the time, at about `atMs` and never from inside this call. `atMs` may already have passed.
   * Returns a function that cancels the wake, and does nothing once it has fired.
   */
  schedule(atMs: number, wake: (nowMs: number) => void): () => void
  /**
   * True if wakes come on the driver's own beat, whatever `atMs` says. A loop whose plans change then keeps the wake
   * it has, since cancelling it and asking again could miss a beat.
   */
  readonly periodic?: boolean
}
