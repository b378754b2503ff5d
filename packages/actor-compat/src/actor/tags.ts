import { component } from '@escapement/core'

/**
 * The tag on every actor's entity. Taking it off removes the actor and leaves the entity to the systems.
 *
 * @example
 * ```ts
 * const migrated = world.query(Position, not(IsActor))
 * ```
 */
export const IsActor = /* @__PURE__ */ component('IsActor')

/**
 * The tag on the actors of frozen rooms, so that systems can leave them out. Their group puts it on and takes it off.
 *
 * @example
 * ```ts
 * const movers = world.query(Position, Velocity, not(InFrozenRoom))
 * ```
 */
export const InFrozenRoom = /* @__PURE__ */ component('InFrozenRoom')
