import { ChildOf } from '../component/child-of'
import type { Row } from '../component/layout'
import { isTree, type Part, type Prefab, prefab, type Tree } from '../component/prefab'
import { fail } from '../errors/core-error'
import type { Insertion, Planter, Resolved } from '../mutation/insertion'
import type { Entity } from '../slots/entity'
import type { Store } from '../store/store'

/** A child, with the number of entities that it and its descendants are. */
interface Branch extends Prefab {
  readonly size: number
}

/** One entity of a tree. */
interface Node {
  readonly parts: readonly Resolved[]
  /** The index of its parent's node. The root comes first, and has none. */
  readonly parent: number
}

const childrenIn = (parts: readonly Part[]) => parts.filter(isTree).flatMap(({ children }) => children as Branch[])
const sizeOf = (branches: readonly Branch[]) => branches.reduce((sum, { size }) => sum + size, 0)

/**
 * A part that spawns a child with these parts, which may have children too. Use it in a prefab, or wherever parts are
 * listed. Add hooks run once the whole family is there.
 *
 * @example
 * ```ts
 * import { ChildOf, child, component } from '@escapement/core'
 * import { createWorld, prefab } from '@escapement/core'
 *
 * const Wheel = component('Wheel')
 * const Bike = prefab('Bike', child(Wheel), child(Wheel))
 * const world = createWorld()
 * console.log(world.related(world.spawn(Bike), ChildOf).length) // => 2
 * ```
 * @see docs/relations.md#prefabs-with-children
 */
export function child(...parts: Part[]): Prefab {
  const own = prefab('child', ...parts)
  if (own.parts.some((part) => (part as unknown as { layout: { name: string } }).layout.name === ChildOf.name))
    fail('invalid-argument', 'A child cannot be given ChildOf: its parent is the entity that it is a part of.')
  const branch: Branch = { ...own, size: 1 + sizeOf(childrenIn([own])) }
  const tree: Tree<Planter> = { name: 'child', parts: [], children: [branch], planter: plant }
  return tree
}

function plant(insertion: Insertion, parts: readonly Part[], roots: number | Iterable<Entity>): Entity[] {
  const { entities, values, hooks, phase } = insertion
  phase.checkMayChange('which entities are alive')
  const given = typeof roots === 'number' ? undefined : [...roots]
  const count = given?.length ?? (roots as number)
  const room = count * (sizeOf(childrenIn(parts)) + (given ? 0 : 1))
  // Before the nodes are listed: a child that is used twice at each level makes a great many.
  entities.freeList.checkRoom(room)
  const nodes = nodesOf(insertion, parts, count > 0)
  const [{ store: childOf }] = insertion.resolve([ChildOf])
  const rows = Array.from({ length: count }, () =>
    nodes.map((node) => node.parts.map(({ row, ownRow }) => ownRow?.() ?? row)),
  )
  // After the functions that make defaults, which may have changed the world.
  entities.freeList.checkRoom(room)
  const rootSlots = given?.map((entity) => insertion.slotToAddTo(entity))
  rows.forEach((tree, n) => {
    nodes.forEach((node, i) => {
      const slot = i === 0 ? (rootSlots?.[n] ?? 0) : 0
      for (const [j, { store }] of node.parts.entries()) values.checkTargets(store, slot, tree[i][j])
    })
  })
  return hooks.around(hooks.addHooks.length > 0, () => {
    const families = rows.map((tree, n) => grow(insertion, nodes, tree, childOf, rootSlots?.[n]))
    for (const family of families) for (const [entity, gained] of family) hooks.added(entity, gained)
    return families.map(([[root]]) => root)
  })
}

/** Parents come before their children, and siblings are in order. */
function nodesOf(insertion: Insertion, parts: readonly Part[], withChildren: boolean): Node[] {
  const queue = [{ parts, parent: -1 }]
  for (let parent = 0; withChildren && parent < queue.length; parent++)
    for (const branch of childrenIn(queue[parent].parts)) queue.push({ parts: [branch], parent })
  return queue.map(({ parts, parent }) => ({ parts: insertion.resolve(parts), parent }))
}

/** Returns each entity with the components that it gained. */
function grow(
  insertion: Insertion,
  nodes: readonly Node[],
  rows: readonly Row[][],
  childOf: Store,
  root: number | undefined,
): [Entity, Store[]][] {
  const { entities, structure } = insertion
  // Sorted, since queries and `related` go in order of slot.
  const slots = Array.from({ length: nodes.length - (root ? 1 : 0) }, () => structure.create()).sort((a, b) => a - b)
  if (root) slots.unshift(root)
  return nodes.map(({ parts, parent }, i) => {
    const gained = parts.map(({ store }) => store).filter(({ members }) => !members.has(slots[i]))
    for (const [j, { store }] of parts.entries()) insertion.structure.put(store, slots[i], rows[i][j])
    if (parent >= 0) {
      structure.attach(childOf, slots[i], [entities.entityAt(slots[parent])])
      gained.push(childOf)
    }
    return [entities.entityAt(slots[i]), gained]
  })
}
