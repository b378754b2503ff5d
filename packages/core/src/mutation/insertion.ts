import type { Row } from '../component/layout'
import { isTree, mergeParts, type Part, type Tree } from '../component/prefab'
import type { Journal } from '../context/journal'
import type { Phase } from '../context/phase'
import type { Entities } from '../entity/entities'
import { checkInteger } from '../errors/arguments'
import { fail } from '../errors/core-error'
import type { Entity } from '../slots/entity'
import type { Store } from '../store/store'
import type { Stores } from '../store/stores'
import type { FastPaths } from './fast-paths'
import type { Hooks } from './hooks'
import { PlainInsertion } from './plain-insertion'
import type { Removal } from './removal'
import type { Selected, Structure } from './structure'
import type { Values } from './values'

/** One component of a call, with its values in the order of the store's columns. */
export interface Resolved {
  readonly store: Store
  readonly row: Row
  /** Gives an entity a row of its own, if it needs one. */
  readonly ownRow: (() => Row) | undefined
}

/** Spawns parts that have children, on a number of new entities or on those given. Returns the roots. */
export type Planter = (insertion: Insertion, parts: readonly Part[], roots: number | Iterable<Entity>) => Entity[]

const planterOf = (parts: readonly Part[]) => (parts.find(isTree) as Tree<Planter> | undefined)?.planter

/**
 * `spawn` and `add`, for one entity or many. Each checks everything first, so that a refused call changes nothing. Parts
 * that only need copying in take a short cut: for one entity it allocates nothing, and for many it goes component by component.
 */
export class Insertion {
  private readonly plain: PlainInsertion

  constructor(
    readonly entities: Entities,
    private readonly stores: Stores,
    readonly structure: Structure,
    readonly hooks: Hooks,
    private readonly removal: Removal,
    readonly values: Values,
    journal: Journal,
    readonly phase: Phase,
    fastPaths: FastPaths,
  ) {
    this.plain = new PlainInsertion(stores, structure, hooks, values, journal, phase, fastPaths)
  }

  spawn(...parts: readonly Part[]): Entity {
    const slot = this.plain.spawn(parts)
    return slot === 0 ? this.spawnMany(1, parts)[0] : this.entities.entityAt(slot)
  }

  spawnMany(count: number, parts: readonly Part[]): Entity[] {
    const { entities, structure, hooks } = this
    this.phase.checkMayChange('which entities are alive')
    checkInteger('The count of spawnMany', count, 0)
    const plant = planterOf(parts)
    if (plant) return plant(this, parts, count)
    const resolved = this.resolve(parts)
    entities.freeList.checkRoom(count)
    if (count > 1 && this.mayAttachInBulk(resolved)) {
      const [batch, spawned] = entities.createMany(count)
      for (const { store, row } of resolved) structure.attachAll(store, batch, row)
      return spawned
    }
    const rows = resolved.map(({ ownRow }) => ownRow && makeRows(count, ownRow))
    // After the functions that make defaults, which may have changed the world.
    entities.freeList.checkRoom(count)
    if (count > 0) for (const { store, row } of resolved) this.values.checkTargets(store, 0, row)
    const stores = resolved.map(({ store }) => store)
    const hooked = stores.some((store) => hooks.hasAddHooks(store))
    return hooks.around(hooked, () => {
      const spawned: Entity[] = []
      for (let n = 0; n < count; n++) {
        const slot = structure.create()
        for (let i = 0; i < stores.length; i++) structure.attach(stores[i], slot, rows[i]?.[n] ?? resolved[i].row)
        spawned.push(entities.entityAt(slot))
      }
      if (hooked) for (const entity of spawned) hooks.added(entity, stores)
      return spawned
    })
  }

  add(entity: Entity, ...parts: readonly Part[]): void {
    if (this.plain.add(this.slotToAddTo(entity), parts)) return
    if (!planterOf(parts)?.(this, parts, [entity])) this.addResolved(entity, this.resolve(parts))
  }

  /** Bad parts are refused even if there is nobody to give them to. */
  addAll(selected: Selected, parts: readonly Part[]): void {
    if (planterOf(parts)?.(this, parts, selected)) return
    const resolved = this.resolve(parts)
    if (this.mayAttachInBulk(resolved)) {
      const batch = selected.batch()
      for (const { store, row } of resolved) this.structure.attachAll(store, batch, row)
    } else for (const entity of selected) this.addResolved(entity, resolved)
  }

  /** Each part has the defaults of its own descriptor. */
  resolve(parts: readonly Part[]): Resolved[] {
    return mergeParts(parts).map(({ layout, row, givers }) => {
      const store = this.stores.ofLayout(layout)
      if (!layout.transient) this.phase.checkMayChange('component ', store.name)
      const ownRow = layout.needsRowSetup ? () => store.layout.adopt(layout, layout.ownRow(row, givers)) : undefined
      return { store, row: store.layout.adopt(layout, row), ownRow }
    })
  }

  private mayAttachInBulk(resolved: readonly Resolved[]): boolean {
    return (
      this.structure.mayChangeInBulk && resolved.every(({ store, ownRow }) => !ownRow && !this.hooks.hasAddHooks(store))
    )
  }

  private addResolved(entity: Entity, resolved: readonly Resolved[]): void {
    const rows = resolved.map(({ row, ownRow }) => ownRow?.() ?? row)
    // After the functions that make defaults, which may have changed the world.
    const slot = this.slotToAddTo(entity)
    const stores = resolved.map(({ store }) => store)
    for (const [i, store] of stores.entries()) this.values.checkTargets(store, slot, rows[i])
    const gained = stores.filter((store) => !store.members.has(slot))
    this.hooks.around(this.hooks.addHooks.length > 0, () => {
      for (let i = 0; i < stores.length; i++) this.structure.put(stores[i], slot, rows[i])
      this.hooks.added(entity, gained)
    })
  }

  slotToAddTo(entity: Entity): number {
    const slot = this.entities.slotOf(entity)
    if (this.removal.isDying(slot)) refuseDying(entity)
    return slot
  }
}

/** `Array.from` would be a third of the spawn. */
function makeRows(count: number, make: () => Row): Row[] {
  const rows: Row[] = []
  while (rows.length < count) rows.push(make())
  return rows
}

function refuseDying(entity: Entity): never {
  fail('dead-entity', `Entity ${entity} is being despawned, so nothing can be added to it.`)
}
