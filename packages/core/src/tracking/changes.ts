import type { Entity } from '../slots/entity'

/**
 * What happened between the start of a system's previous run and the start of this one, in ascending slot order.
 * Make it in the system's set-up. On the first run, everything that matches has entered and changed.
 *
 * @example
 * ```ts
 * import { component, createWorld, string, system } from '@escapement/core'
 *
 * const Player = component('Player', { name: string })
 * const greet = system('greet', (world) => {
 *   const arrivals = world.entered(Player)
 *   return () => {
 *     for (const entity of arrivals) {
 *       console.log(world.get(entity, Player).name) // => Ada
 *     }
 *   }
 * })
 *
 * const world = createWorld()
 * world.addSystem(greet)
 * world.spawn(Player({ name: 'Ada' }))
 * world.step(50)
 * ```
 * @see docs/systems.md#reacting-to-changes
 */
export interface Changes extends Iterable<Entity> {
  /** How many entities there were when this run began. */
  readonly count: number
}

export const NO_CHANGES: readonly Entity[] = []
