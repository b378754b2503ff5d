import { isChildOf } from '../component/child-of'
import { listFields } from '../component/field-set'
import type { Row } from '../component/layout'
import type { Journal } from '../context/journal'
import type { Phase } from '../context/phase'
import type { Entities } from '../entity/entities'
import { fail } from '../errors/core-error'
import { type Entity, Handle, NO_ENTITY } from '../slots/entity'
import { lowestBit } from '../slots/ranges'
import { Block } from '../slots/slot-space'
import type { EntityField, Store } from '../store/store'
import type { FastPaths } from './fast-paths'
import type { Removal } from './removal'
import type { Structure } from './structure'

/** `get` and `set`, and the checks of any value on its way into a column. A refused call changes nothing. */
export class Values {
  /** For `set`, which would otherwise allocate. Absent while it is in use. */
  private reusableRow: unknown[] | undefined = undefined

  constructor(
    private readonly entities: Entities,
    private readonly structure: Structure,
    private readonly removal: Removal,
    private readonly journal: Journal,
    private readonly phase: Phase,
    private readonly fastPaths: FastPaths,
  ) {}

  // These three are what a store's generated accessors do, until it has them.
  get(entity: Entity, store: Store): Record<string, unknown> | undefined {
    const slot = entity & Handle.SlotMask
    this.fastPaths.countUse(store)
    return store.members.has(slot) && this.entities.isAlive(entity) ? this.fastPaths.record(store, slot) : undefined
  }

  set(entity: Entity, store: Store, values: unknown): void {
    this.fastPaths.countUse(store)
    this.setByRow(entity, store, values)
  }

  attach(store: Store, slot: number, row: Row): void {
    this.fastPaths.countUse(store)
    this.structure.attach(store, slot, row)
  }

  /** Whether a write needs no way back, and no look at what a frame may write. */
  mayJustWrite(store: Store): boolean {
    return this.journal.undo === undefined && (this.phase.drawing === undefined || store.layout.transient)
  }

  /** Reads all of `values` first: they may have getters, which can throw or change the world. */
  setByRow(entity: Entity, store: Store, values: unknown): void {
    const slot = this.slotHolding(entity, store)
    const before = this.entities.space.time()
    const row = this.reusableRow ?? [undefined]
    this.reusableRow = undefined
    const given = store.layout.fill(row, values)
    if (this.entities.space.hasMovedSince(before)) this.slotHolding(entity, store)
    if (typeof given !== 'number' || !this.mayJustWrite(store)) {
      this.setFields(store, slot, listFields(given), row)
      return
    }
    for (const links of store.links) {
      const target = row[links.field] as Entity | undefined
      if (target !== undefined && target !== store.columns[links.field][slot]) this.checkTarget(links, slot, target)
    }
    for (let mask = given; mask !== 0; mask &= mask - 1) {
      const field = lowestBit(mask)
      store.writeField(field, slot, row[field])
      row[field] = undefined
    }
    this.reusableRow = row
    store.changes.stampSlot(slot)
  }

  private setFields(store: Store, slot: number, fields: readonly number[], row: Row): void {
    if (this.phase.drawing !== undefined && !store.layout.transient) {
      for (const field of fields) this.checkMayWrite(store, field)
      for (const field of fields) this.writeTransient(store, field, slot, row[field])
      return
    }
    const old = store.row(slot)
    const merged = old.slice()
    for (const field of fields) merged[field] = row[field]
    this.checkTargets(store, slot, merged, old)
    this.structure.overwrite(store, slot, merged)
  }

  checkMayWrite({ layout }: Store, field: number): void {
    if (!layout.transient && !layout.fields[field].transient)
      this.phase.checkMayChange(`${layout.name}.`, layout.names[field])
  }

  /** A frame writes a transient field of a saved component. Its slot gets no stamp, which a fixed system would see. */
  writeTransient(store: Store, field: number, slot: number, value: unknown): void {
    store.changes.expectUnstampedWrite()
    store.writeField(field, slot, value)
    store.changes.stampBlock(slot >> Block.Shift)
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
    if (!store.members.has(slot)) this.refuseMissing(entity, store)
    return slot
  }

  /** For an entity that is dead, or lacks the component. */
  refuseMissing(entity: Entity, { name }: Store): never {
    this.entities.slotOf(entity)
    fail('missing-component', `Entity ${entity} has no "${name}". Add it first, or check world.has.`)
  }

  /** `slot` is 0 for an entity yet to be spawned. */
  checkTargets(store: Store, slot: number, row: Row, old?: Row): void {
    for (const links of store.links) {
      if (row[links.field] !== old?.[links.field]) this.checkTarget(links, slot, row[links.field] as Entity)
    }
  }

  mayPointAt(target: number): boolean {
    return target === NO_ENTITY || (this.entities.isAlive(target) && !this.removal.isDying(target & Handle.SlotMask))
  }

  private checkTarget({ store, field, index }: EntityField, slot: number, target: Entity): void {
    if (target === NO_ENTITY) return
    if (!this.mayPointAt(target)) {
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
