import type { Pacing } from './pacing'

/**
 * The default pacing: tick k is due at `start + k × step`. Each time comes from k and not from the tick before, so
 * neither lateness nor rounding adds up, and the loop cannot drift.
 */
export function fixedGrid(): Pacing {
  return (stepMs) => ({ dueMs: (tick) => tick * stepMs })
}
