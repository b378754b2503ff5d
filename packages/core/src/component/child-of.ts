import { component } from './component'
import { entity } from './fields'

/**
 * Makes an entity the child of another. Despawning a parent despawns all of its descendants, and an entity cannot become
 * its own ancestor.
 *
 * @example
 * ```ts
 * import { ChildOf, createWorld } from '@escapement/core'
 *
 * const world = createWorld()
 * const ship = world.spawn()
 * const turret = world.spawn(ChildOf({ parent: ship }))
 * world.despawn(ship)
 * console.log(world.isAlive(turret)) // => false
 * ```
 * @see docs/world.md#parents-and-children
 */
export const ChildOf = /* @__PURE__ */ component('ChildOf', {
  /** The entity that this one belongs to. */
  parent: /* @__PURE__ */ entity({ onTargetDespawn: 'despawn' }),
})
