import type { AnyComponent } from '../component/component'
import type { Row } from '../component/layout'
import { mergeParts, type Part } from '../component/prefab'
import type { Journal } from '../context/journal'
import type { Entities } from '../entity/entities'
import { checkInteger } from '../errors/arguments'
import { fillCells } from '../format/cells'
import type { Entity } from '../slots/entity'
import type { EntityField, Store } from '../store/store'
import type { Stores } from '../store/stores'
import type { Insertion } from './insertion'
import type { Removal } from './removal'
import type { Structure } from './structure'

/** The entities of a query. */
interface Selected extends Iterable<Entity> {
  slots(): readonly number[]
}

/**
 * Changes to many entities. Each is by definition a loop over them. When no hook, cascade or observer could tell the
 * difference, it goes component by component instead, and writes bitsets a word at a time.
 */
export class Bulk {
  constructor(
    private readonly entities: Entities,
    private readonly stores: Stores,
    private readonly journal: Journal,
    private readonly structure: Structure,
    private readonly insertion: Insertion,
    private readonly removal: Removal,
  ) {}

  spawnMany(count: number, parts: readonly Part[]): Entity[] {
    checkInteger('The count of spawnMany', count, 0)
    const rows = this.plainRows(parts)
    if (!rows) return this.insertion.spawnMany(count, parts)
    this.entities.checkRoom(count)
    const slots = this.entities.createMany(count)
    for (const { store, row } of rows) this.attachAll(store, slots, row)
    return this.entities.at(slots)
  }

  addAll(selected: Selected, parts: readonly Part[]): void {
    const rows = this.plainRows(parts)
    if (rows) {
      const slots = selected.slots()
      for (const { store, row } of rows) this.attachAll(store, slots, row)
    } else for (const entity of selected) this.insertion.add(entity, parts)
  }

  removeAll(selected: Selected, components: readonly AnyComponent[]): void {
    const stores = components.map((component) => this.stores.of(component))
    if (this.isUnobserved() && stores.every(({ removeHooks }) => removeHooks === 0)) {
      const slots = selected.slots()
      for (const store of stores) this.detachAll(store, slots)
    } else for (const entity of selected) this.removal.remove(entity, components)
  }

  despawnAll(selected: Selected): void {
    const slots = selected.slots()
    const stores = this.isUnobserved() ? this.storesWithAny(slots) : undefined
    const isTarget = ({ index }: EntityField) => slots.some((slot) => index.first[slot] !== 0)
    if (!stores || stores.some(({ removeHooks }) => removeHooks > 0) || this.stores.relations.some(isTarget)) {
      for (const entity of selected) this.removal.despawn(entity)
      return
    }
    for (const store of stores) this.detachAll(store, slots, true)
    for (const listener of this.structure.despawnListeners) for (const slot of slots) listener.despawning(slot)
    this.entities.destroyMany(slots)
  }

  private isUnobserved(): boolean {
    return this.journal.depth === 0 && this.journal.observer === undefined
  }

  /** What to write, if it only needs copying in. Bad parts are refused even if there is nobody to give them to. */
  private plainRows(parts: readonly Part[]): { store: Store; row: Row }[] | undefined {
    const rows = mergeParts(parts).map(({ layout, row }) => {
      const store = this.stores.ofLayout(layout)
      return { store, row: store.layout.adopt(layout, row), plain: !layout.needsRowSetup && store.addHooks === 0 }
    })
    return this.isUnobserved() && rows.every(({ plain }) => plain) ? rows : undefined
  }

  /** The slots ascend. */
  private storesWithAny(slots: readonly number[]): Store[] {
    const words: number[] = []
    const masks: number[] = []
    for (let i = 0; i < slots.length; ) {
      const w = slots[i] >> 5
      let mask = 0
      while (i < slots.length && slots[i] >> 5 === w) mask |= 1 << slots[i++]
      words.push(w)
      masks.push(mask)
    }
    const overlaps = ({ members: { bits } }: Store) => words.some((w, i) => (bits[w] & masks[i]) !== 0)
    return [...this.stores.byName.values()].filter(overlaps)
  }

  private attachAll(store: Store, slots: readonly number[], row: Row): void {
    const { members, columns, layout } = store
    for (let field = 0; field < columns.length; field++)
      fillCells(layout.types[field], columns[field], slots, row[field])
    if (store.holdsReferences || store.teleported) {
      for (const slot of slots) if (!members.has(slot)) this.structure.join(store, slot)
    } else {
      members.setAll(slots, true)
      this.entities.record.setComponentOfAll(slots, store.membership, true)
    }
    for (const marks of store.marks) marks.setAll(slots, true)
  }

  private detachAll(store: Store, slots: readonly number[], despawning = false): void {
    const { members } = store
    if (store.holdsReferences || store.links.length > 0 || store.layout.transient) {
      for (const slot of slots) if (members.has(slot)) this.structure.detach(store, slot, despawning)
    } else {
      members.setAll(slots, false)
      this.entities.record.setComponentOfAll(slots, store.membership, false)
    }
  }
}
