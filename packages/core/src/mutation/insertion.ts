import { isChildOf } from '../component/child-of'
import type { RowPart } from '../component/component'
import { listFields } from '../component/field-set'
import type { Row } from '../component/layout'
import { mergeParts, type Part } from '../component/prefab'
import type { Journal } from '../context/journal'
import type { Entities } from '../entity/entities'
import { fail } from '../errors/core-error'
import { writeCell } from '../format/cells'
import { type Entity, Handle, NO_ENTITY } from '../slots/entity'
import { lowestBit } from '../slots/ranges'
import type { EntityField, Store } from '../store/store'
import type { Stores } from '../store/stores'
import type { Hooks } from './hooks'
import type { Removal } from './removal'
import type { Structure } from './structure'

/** `spawn`, `add` and `set`. Each checks everything first, so that a refused call changes nothing. */
export class Insertion {
  private calls = 0
  /** The stores of the parts that `areSimple` last accepted. */
  private readonly found: Store[] = []
  /** For `set`, which would otherwise allocate. Absent while it is in use. */
  private spareRow: unknown[] | undefined = undefined

  constructor(
    private readonly entities: Entities,
    private readonly stores: Stores,
    private readonly structure: Structure,
    private readonly hooks: Hooks,
    private readonly removal: Removal,
    private readonly journal: Journal,
  ) {}

  spawn(parts: readonly Part[]): Entity {
    if (!this.areSimple(parts)) return this.spawnMany(1, parts)[0]
    this.entities.checkRoom(1)
    const slot = this.structure.create()
    for (let i = 0; i < parts.length; i++) {
      this.structure.attach(this.found[i], slot, parts[i].row)
    }
    return this.entities.entityAt(slot)
  }

  spawnMany(count: number, parts: readonly Part[]): Entity[] {
    const { entities, structure } = this
    const merged = mergeParts(parts)
    const stores = merged.map(({ layout }) => this.stores.ofLayout(layout))
    entities.checkRoom(count)
    const shared = merged.map(({ layout, row }, i) => stores[i].layout.adopt(layout, row))
    const rows = merged.map((part, i) =>
      part.layout.needsRowSetup ? Array.from({ length: count }, () => rowFor(stores[i], part)) : undefined,
    )
    // After the functions that make defaults, which may have changed the world.
    if (count > 0) for (const [i, store] of stores.entries()) this.checkTargets(store, 0, shared[i])
    const hooked = stores.some((store) => store.addHooks > 0)
    return this.hooks.around(hooked, () => {
      // A function that makes a default may have spawned.
      entities.checkRoom(count)
      const spawned: Entity[] = []
      for (let n = 0; n < count; n++) {
        const slot = structure.create()
        for (let i = 0; i < stores.length; i++) structure.attach(stores[i], slot, rows[i]?.[n] ?? shared[i])
        spawned.push(entities.entityAt(slot))
      }
      if (hooked) for (const entity of spawned) this.hooks.added(entity, stores)
      return spawned
    })
  }

  add(entity: Entity, parts: readonly Part[]): void {
    const slot = this.slotToAddTo(entity)
    if (!this.areSimple(parts)) this.addWithHooks(entity, slot, parts)
    else for (let i = 0; i < parts.length; i++) this.put(this.found[i], slot, parts[i].row)
  }

  /** Reads all of `values` first: they may have getters, which can throw or change the world. */
  set(entity: Entity, store: Store, values: unknown): void {
    const { types } = store.layout
    const slot = this.slotHolding(entity, store)
    const { changeCounter } = this.entities.space
    const row = this.spareRow ?? [undefined]
    this.spareRow = undefined
    const given = store.layout.fill(row, values)
    if (this.entities.space.changeCounter !== changeCounter) this.slotHolding(entity, store)
    if (typeof given === 'number' && store.links.length === 0 && this.journal.undo === undefined) {
      for (let mask = given; mask !== 0; mask &= mask - 1) {
        const field = lowestBit(mask)
        writeCell(types[field], store.columns[field], slot, row[field])
        row[field] = undefined
      }
      this.spareRow = row
      this.structure.touch(store, slot)
      return
    }
    const old = store.row(slot)
    const merged = old.slice()
    for (const field of listFields(given)) merged[field] = row[field]
    this.checkTargets(store, slot, merged, old)
    this.structure.overwrite(store, slot, merged)
  }

  /** The checks of `set`, for one field. */
  checkValue(store: Store, field: number, slot: number, value: unknown): void {
    const { links } = store
    store.layout.check(field, value)
    for (let i = 0; i < links.length; i++)
      if (links[i].field === field) this.checkTarget(links[i], slot, value as Entity)
  }

  slotHolding(entity: Entity, store: Store): number {
    const slot = this.entities.slotOf(entity)
    if (!store.members.has(slot)) {
      fail('missing-component', `Entity ${entity} has no "${store.name}". Add it first, or check world.has.`)
    }
    return slot
  }

  /** Whether the parts are distinct components that only need copying in: the case worth a path with no allocation. */
  private areSimple(parts: readonly Part[]): parts is readonly (Part & RowPart)[] {
    const call = ++this.calls
    for (let i = 0; i < parts.length; i++) {
      const layout = (parts[i] as Partial<RowPart> | undefined)?.layout
      if (layout === undefined) return false
      const store = this.stores.ofLayout(layout)
      if (store.latest !== layout || layout.needsRowSetup || store.addHooks !== 0 || store.lastCall === call)
        return false
      store.lastCall = call
      this.found[i] = store
    }
    return this.journal.observer === undefined
  }

  private addWithHooks(entity: Entity, slot: number, parts: readonly Part[]): void {
    const merged = mergeParts(parts)
    const stores = merged.map(({ layout }) => this.stores.ofLayout(layout))
    const rows = merged.map((part, i) => rowFor(stores[i], part))
    // After the functions that make defaults, which may have changed the world.
    this.slotToAddTo(entity)
    for (const [i, store] of stores.entries()) this.checkTargets(store, slot, rows[i])
    const gained = stores.filter((store) => !store.members.has(slot))
    this.hooks.around(this.hooks.addHooks.length > 0, () => {
      for (let i = 0; i < stores.length; i++) this.put(stores[i], slot, rows[i])
      this.hooks.added(entity, gained)
    })
  }

  private slotToAddTo(entity: Entity): number {
    const slot = this.entities.slotOf(entity)
    if (this.removal.isDying(slot))
      fail('dead-entity', `Entity ${entity} is being despawned, so nothing can be added to it.`)
    return slot
  }

  private put(store: Store, slot: number, row: Row): void {
    if (store.members.has(slot)) this.structure.overwrite(store, slot, row)
    else this.structure.attach(store, slot, row)
  }

  /** `slot` is 0 for an entity yet to be spawned. */
  private checkTargets(store: Store, slot: number, row: Row, old?: Row): void {
    for (const links of store.links) {
      if (row[links.field] !== old?.[links.field]) this.checkTarget(links, slot, row[links.field] as Entity)
    }
  }

  private checkTarget({ store, field, index }: EntityField, slot: number, target: Entity): void {
    if (target === NO_ENTITY) return
    if (!this.entities.isAlive(target) || this.removal.isDying(target & Handle.SlotMask)) {
      const name = `${store.name}.${store.layout.names[field]}`
      fail('dead-entity', `${name} cannot point at ${target}, which is not a living entity. Use NO_ENTITY for none.`)
    }
    if (slot !== 0 && isChildOf(store.layout) && index.leadsTo(target & Handle.SlotMask, slot)) {
      fail(
        'parent-cycle',
        `Entity ${this.entities.entityAt(slot)} cannot be a child of ${target}: it would be its own ancestor.`,
      )
    }
  }
}

/** A part's values, with its own descriptor's defaults, in the order of the store's columns. */
function rowFor(store: Store, { layout, row }: RowPart): Row {
  return store.layout.adopt(layout, layout.withDefaults(row))
}
