import { component } from './component'
import { entity } from './fields'
import type { Layout } from './layout'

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
 * @see docs/relations.md#parents-and-children
 */
export const ChildOf = /* @__PURE__ */ component('ChildOf', {
  /** The entity that this one belongs to. */
  parent: /* @__PURE__ */ entity({ onTargetDespawn: 'despawn' }),
})

/** By name and shape, so that another copy of the package's ChildOf is one too. */
export function isChildOf({ name, names, fields }: Layout): boolean {
  return name === 'ChildOf' && names.length === 1 && names[0] === 'parent' && fields[0].onTargetDespawn === 'despawn'
}
