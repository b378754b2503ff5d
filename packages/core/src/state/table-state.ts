import type { Entities } from '../entity/entities'
import { fail } from '../errors/core-error'
import type { UndoLog } from '../errors/undo-log'
import { writeCell } from '../format/cells'
import { codecOf } from '../format/codec'
import { forEachBit, LONG_AGO, type Page, type Pages, type Tables } from '../format/pages'
import { decodeValue } from '../format/values'
import type { Structure } from '../mutation/structure'
import { Handle, NO_ENTITY } from '../slots/entity'
import { lowestBit } from '../slots/ranges'
import { Block } from '../slots/slot-space'
import type { Store } from '../store/store'
import type { Stores } from '../store/stores'
import { Lineage } from './lineage'

/** Takes a world's entities and components as pages, and puts them back. Both cost what has changed in between. */
export class TableState {
  readonly lineage: Lineage
  private latest: Pick<Tables, 'time' | 'generations' | 'free'> = {
    time: LONG_AGO,
    generations: [],
    free: new Int32Array(0),
  }

  constructor(
    private readonly entities: Entities,
    private readonly stores: Stores,
    private readonly structure: Structure,
  ) {
    this.lineage = new Lineage(entities.space)
  }

  /** What is saved. With `distrust` it goes by no stamp, so that not even a write that breaks the rules is lost. */
  capture(distrust: boolean): Tables {
    this.entities.record.refusePlainComponents()
    return this.take(({ layout, changes }) => {
      if (layout.transient) return undefined
      const pages = changes.takeEncodedPages(true, distrust)
      if (layout.unsaveableField >= 0 && pages.some(Boolean)) codecOf(layout.describe(layout.unsaveableField), {})
      return pages
    })
  }

  /** Decodes without changing anything, and returns the function that makes the change. */
  load(tables: Tables): () => void {
    const { space } = this.entities
    space.memory?.checkAll()
    if (tables.highest > space.capacity) {
      fail(
        'world-full',
        `The snapshot uses ${tables.highest} slots. Raise capacity (${space.capacity}) in createWorld.`,
      )
    }
    space.reach(tables.highest)
    const changed: [Store, number, Page | undefined][] = []
    for (const store of this.stores.byName.values()) {
      const { layout, changes } = store
      if (layout.transient) continue
      const present = tables.time !== LONG_AGO && changes.needsComparing ? changes.takeEncodedPages(false) : []
      changes.expectUnstampedWrite()
      for (const block of changes.blocksSince(tables.time)) {
        const page = tables.components.get(store.name)?.[block]
        changed.push([store, block, page && this.withObjects(store, block, page, present[block], tables)])
      }
    }
    return () => {
      space.restoreCounter++
      this.lineage.restoring(tables.takenAt)
      if (tables.takenAt !== undefined) this.freeImpostors(tables)
      this.restoreEntities(tables)
      for (const [store, block, page] of changed) this.restorePage(store, block, page)
    }
  }

  /** Whether the entity in a slot lives through a restore, and so keeps its transient data. */
  survives(slot: number, { generations, takenAt }: Tables): boolean {
    const saved = generations[slot >> Block.Shift]?.[slot % Block.Slots]
    return this.entities.generations[slot] === saved && this.lineage.isSameSince(slot, takenAt)
  }

  checkpoint(undo: UndoLog): void {
    const tables = this.take(({ changes }) => changes.takePages())
    this.entities.record.checkpointPlainComponents(undo)
    undo.keep(this.entities.space, 'restoreCounter')
    undo.push(() => {
      this.restoreEntities(tables)
      for (const store of this.stores.byName.values()) this.putBack(store, tables.components.get(store.name) ?? [])
    })
  }

  /** Gives a component the very values that it had in these pages. */
  putBack(store: Store, pages: Pages): void {
    const present = store.changes.takePages()
    for (let block = 0; block < Math.max(present.length, pages.length); block++) {
      if (present[block] !== pages[block]) this.restorePage(store, block, pages[block])
    }
  }

  private take(pagesOf: (store: Store) => Pages | undefined): Tables {
    const { space, alive, generations, count, highest, freeList } = this.entities
    space.memory?.checkAll()
    const components = new Map<string, Pages>()
    for (const store of this.stores.byName.values()) {
      const pages = pagesOf(store)
      if (pages) components.set(store.name, pages)
    }
    const old = this.latest
    if (alive.stamp > old.time) {
      const blocks: Int32Array[] = []
      for (let block = 0, start = 0; start <= highest; block++, start += Block.Slots) {
        const kept = alive.stamps[block] > old.time ? undefined : old.generations[block]
        blocks.push(kept ?? generations.slice(start, Math.min(start + Block.Slots, highest + 1)))
      }
      this.latest = { time: space.now(), generations: blocks, free: freeList.save() }
    }
    return {
      time: space.now(),
      count,
      highest,
      generations: this.latest.generations,
      free: this.latest.free,
      components,
    }
  }

  /** A page with the objects that its members are to have. One that has not changed since is kept, and others are decoded. */
  private withObjects(store: Store, block: number, page: Page, present: Page | undefined, tables: Tables): Page {
    const { layout, members } = store
    if (!store.holdsReferences) return page
    const start = block << Block.Shift
    const columns = page.columns.map((column, field) => {
      const spec = layout.fields[field]
      const encoded = page.encoded[field]
      if (!spec.transient && !encoded) return column
      const [live, what] = [store.columns[field], layout.describe(field)]
      const objects: unknown[] = new Array(page.bits.length << 5)
      forEachBit(page.bits, (i) => {
        const slot = start + i
        if (spec.transient) {
          const survives = members.has(slot) && this.survives(slot, tables)
          objects[i] = survives ? live[slot] : layout.defaultOf(field)
        } else if (present && present.encoded[field]?.[i] === encoded?.[i] && present.columns[field][i] === column[i]) {
          objects[i] = column[i]
        } else objects[i] = decodeValue(what, encoded?.[i] as Uint8Array, spec)
      })
      return objects
    })
    return { ...page, columns }
  }

  /** Touches only the slots that differ, so survivors keep their transient data and observers see just the change. */
  private restoreEntities({ time, count, highest, generations: saved, free }: Tables): void {
    const { entities } = this
    const { generations, freeList, alive, space } = entities
    if (alive.stamp <= time) return
    for (let block = 0; block < space.usedBlocks; block++) {
      if (alive.stamps[block] <= time) continue
      const start = block << Block.Shift
      const page = saved[block] ?? free.subarray(0, 0)
      const used = Math.min(Block.Slots, entities.highest + 1 - start)
      for (let i = 0, { length } = page; i < length; i++)
        if (generations[start + i] !== page[i]) this.restoreSlot(start + i, page[i])
      for (let i = page.length; i < used; i++) this.restoreSlot(start + i, 0)
    }
    // The order of the free slots may be all that differs.
    alive.stamp = space.now()
    freeList.load(free, count, highest)
  }

  /** An entity with transient data goes, even if the snapshot has another under the same handle. */
  private freeImpostors(tables: Tables): void {
    for (const { layout, members } of this.stores.byName.values()) {
      if (!layout.transient && !layout.fields.some(({ transient }) => transient)) continue
      forEachBit(members.usedBits(), (slot) => {
        if (!this.survives(slot, tables)) this.restoreSlot(slot, -this.entities.generations[slot])
      })
    }
  }

  private restoreSlot(slot: number, generation: number): void {
    const { entities } = this
    if (entities.generations[slot] > 0) {
      this.structure.strip(slot)
      // Saved components get their own targets back.
      for (const { store, field, index } of this.stores.entityFields) {
        while (store.layout.transient && index.first[slot] !== 0)
          this.structure.update(store, field, index.first[slot], NO_ENTITY)
      }
      entities.end(slot, 0)
    }
    entities.generations[slot] = generation
    this.lineage.turning(slot)
    entities.alive.stampBlock(slot >> Block.Shift)
    if (generation > 0) entities.revive(slot, generation)
  }

  private restorePage(store: Store, block: number, page: Page | undefined): void {
    const { members, changes, layout, columns } = store
    const start = block << Block.Shift
    changes.restoreNumbers(block, page)
    if (page && store.holdsReferences) {
      layout.types.forEach((type, field) => {
        if (!type.array)
          forEachBit(page.bits, (i) => writeCell(type, columns[field], start + i, page.columns[field][i]))
      })
    }
    for (let w = 0; w < Block.Words; w++) {
      const wanted = page !== undefined && w < page.bits.length ? page.bits[w] : 0
      for (let differing = members.bits[(start >> 5) + w] ^ wanted; differing !== 0; differing &= differing - 1) {
        const slot = start + (w << 5) + lowestBit(differing)
        if (members.has(slot)) this.structure.detach(store, slot)
        else {
          this.structure.join(store, slot)
          changes.stampSlot(slot)
        }
      }
    }
    for (const { field, index } of page ? store.links : []) {
      const targets = columns[field] as Float64Array
      forEachBit((page as Page).bits, (i) => {
        // A migration may have left it pointing at nothing.
        if (!this.entities.isAlive(targets[start + i])) targets[start + i] = NO_ENTITY
        index.point(start + i, targets[start + i] & Handle.SlotMask)
      })
    }
  }
}
