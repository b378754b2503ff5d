import { component } from './component'
import { entity } from './fields'

/**
 * Makes an entity the child of another. Despawning a parent despawns all of its descendants, and an entity cannot become
 * its own ancestor.
 *
 * @example
 * ```ts
 * const turret = world.spawn(Position, ChildOf({ parent: ship }))
 * world.related(ship, ChildOf) // [turret]
 * ```
 */
export const ChildOf = /* @__PURE__ */ component('ChildOf', {
  /** The entity that this one belongs to. */
  parent: /* @__PURE__ */ entity({ onTargetDespawn: 'despawn' }),
})
