import type { RowPart } from '../component/component'
import { listFields } from '../component/field-set'
import { isTree, type Part, type Prefab } from '../component/prefab'
import type { Journal } from '../context/journal'
import type { Phase } from '../context/phase'
import { lowestBit } from '../slots/ranges'
import type { Store } from '../store/store'
import type { Stores } from '../store/stores'
import type { FastPaths } from './fast-paths'
import type { Hooks } from './hooks'
import { Spawners } from './spawners'
import type { Structure } from './structure'
import type { Values } from './values'

/**
 * The short cut of `spawn` and `add`, which allocates nothing. It is for parts that only need copying in: no object to make,
 * and no hook or observer to tell. It declines anything else untouched, bad parts included.
 */
export class PlainInsertion {
  private readonly spawners: Spawners

  constructor(
    private readonly stores: Stores,
    private readonly structure: Structure,
    private readonly hooks: Hooks,
    private readonly values: Values,
    private readonly journal: Journal,
    private readonly phase: Phase,
    fastPaths: FastPaths,
  ) {
    this.spawners = new Spawners(this, stores, fastPaths)
  }

  /** Gives the slot, or 0 if it declines. */
  spawn(parts: readonly Part[]): number {
    return this.spawners.spawn(parts) || this.spawnAny(parts)
  }

  private spawnAny(parts: readonly Part[]): number {
    if (this.journal.observer !== undefined || this.phase.drawing !== undefined) return 0
    if (!this.canSpawn(parts)) return 0
    const slot = this.structure.create()
    this.layOn(slot, parts)
    this.spawners.countUse(parts)
    return slot
  }

  /** Tells whether it did. */
  add(slot: number, parts: readonly Part[]): boolean {
    if (this.journal.observer !== undefined || this.phase.drawing !== undefined) return false
    if (parts.length !== 1) return this.addSeveral(slot, parts)
    const store = this.storeOf(parts[0])
    if (store === undefined) return false
    const { row } = parts[0] as unknown as RowPart
    if (store.links.length !== 0) this.values.checkTargets(store, slot, row)
    if (store.members.has(slot)) this.structure.overwrite(store, slot, row)
    else (store.accessors ?? this.values).attach(store, slot, row)
    return true
  }

  private addSeveral(slot: number, parts: readonly Part[]): boolean {
    const items = parts as unknown as RowPart[]
    for (let i = 0; i < parts.length; i++) {
      if (this.storeOf(parts[i])?.links.length !== 0) return false
      for (let j = 0; j < i; j++) if (items[j].layout === items[i].layout) return false
    }
    for (const { layout, row } of items) this.structure.put(this.stores.ofLayout(layout), slot, row)
    return true
  }

  private canSpawn(parts: readonly Part[]): boolean {
    for (let i = 0; i < parts.length; i++) {
      const inner = (parts[i] as Partial<Prefab> | undefined)?.parts
      if (inner === undefined) {
        if (this.storeOf(parts[i]) === undefined) return false
      } else {
        if (isTree(parts[i])) return false
        for (let j = 0; j < inner.length; j++) if (this.storeOf(inner[j]) === undefined) return false
      }
    }
    return true
  }

  private layOn(slot: number, parts: readonly Part[]): void {
    for (let i = 0; i < parts.length; i++) {
      const inner = (parts[i] as Partial<Prefab>).parts
      if (inner !== undefined) this.layOn(slot, inner)
      else {
        const part = parts[i] as unknown as RowPart
        const store = this.stores.ofLayout(part.layout)
        if (store.members.has(slot)) this.override(store, slot, part)
        else (store.accessors ?? this.values).attach(store, slot, part.row)
      }
    }
  }

  private storeOf(part: Part): Store | undefined {
    const layout = (part as Partial<RowPart> | undefined)?.layout
    if (layout === undefined) return undefined
    const store = this.stores.ifLatest(layout)
    if (store === undefined || this.hooks.hasAddHooks(store)) return undefined
    return !layout.needsRowSetup || this.hasOnlyLivingTargets(store, part as unknown as RowPart) ? store : undefined
  }

  hasOnlyLivingTargets({ links }: Store, { layout, row }: RowPart): boolean {
    for (let i = 0; i < links.length; i++) if (!this.values.mayPointAt(row[links[i].field] as number)) return false
    return !layout.makesObjects
  }

  /** A later part changes only the fields that it names. */
  override(store: Store, slot: number, { row, given = 0 }: RowPart): void {
    if (typeof given !== 'number') for (const field of listFields(given)) store.writeField(field, slot, row[field])
    else
      for (let mask = given; mask !== 0; mask &= mask - 1) store.writeField(lowestBit(mask), slot, row[lowestBit(mask)])
  }
}
