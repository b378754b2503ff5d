import type { Entity } from '../entity/entity'
import type { Inbox } from '../schedule/scope'

/**
 * What happened between the start of a system's previous run and the start of this one, in ascending slot order.
 * Make it in the system's set-up. On the first run, everything that matches has entered and changed.
 *
 * @example
 * ```ts
 * system('greet', (world) => {
 *   const arrivals = world.entered(Player)
 *   return () => {
 *     for (const entity of arrivals) console.log(`${world.get(entity, Player).name} is here`)
 *   }
 * })
 * ```
 */
export interface Changes extends Iterable<Entity> {
  /** How many entities there were when this run began. */
  readonly count: number
}

export interface Tracker extends Changes, Inbox {
  /** Called before each run of the system that owns it. */
  advance(): void
}

export const NONE: readonly Entity[] = []
