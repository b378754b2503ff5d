import type { Pacing } from './pacing'

/**
 * Rests one whole step after each tick has ended, as the Aukera library's loop does. The simulation falls behind the
 * clock by the cost of its ticks, and in return always leaves the CPU time for other work.
 *
 * @example
 * ```ts
 * createLoop(world, { driver, stepMs: 30, pacing: restAfterTick() })
 * ```
 */
export function restAfterTick(): Pacing {
  return (stepMs) => ({ waitMs: () => stepMs })
}
