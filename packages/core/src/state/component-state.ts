import type { Entities } from '../entity/entities'
import { viewOf } from '../format/bytes'
import { readCell } from '../format/cells'
import { type Capture, inSequence, type Source, type StatePart } from '../format/image'
import { sectionKey } from '../format/section-key'
import { checkMembers } from '../format/sections'
import type { Structure } from '../mutation/structure'
import { Handle, NO_ENTITY } from '../slots/entity'
import { forEachSlot, lowestBit, rangesOf } from '../slots/ranges'
import type { Store } from '../store/store'
import type { Stores } from '../store/stores'
import { checkpointField, loadField, saveField } from './field-state'

const NO_BITS = new Int32Array(0)

/** Saves each component's members and columns. One that nobody has is left out, so merely asking about it is free. */
export class ComponentState implements StatePart {
  constructor(
    private readonly entities: Entities,
    private readonly stores: Stores,
    private readonly structure: Structure,
  ) {}

  save(out: Capture): void {
    this.entities.space.memory?.checkAll()
    this.entities.record.refusePlainComponents()
    for (const store of this.stores.byName.values()) {
      if (store.layout.transient) continue
      const bits = store.members.bits.subarray(0, (this.entities.highest >> 5) + 1)
      const ranges = rangesOf(bits)
      if (ranges.length === 0) continue
      out.array(sectionKey.component(store.name), Int32Array, bits.length).set(bits)
      for (let field = 0; field < store.columns.length; field++) saveField(store, field, ranges, out)
    }
  }

  load(input: Source): () => void {
    this.entities.space.memory?.checkAll()
    const generations = input.array(sectionKey.generations, Int32Array)
    const commits = [...this.stores.byName.values()].map((store) => {
      if (store.layout.transient) return () => this.relink(store)
      const bytes = input.take(sectionKey.component(store.name))
      const bits = bytes ? viewOf(Int32Array, bytes) : NO_BITS
      const ranges = bytes && !input.trusted ? checkMembers(store.name, bits, generations) : rangesOf(bits)
      const survives = (slot: number) =>
        store.members.has(slot) && this.entities.generations[slot] === generations[slot]
      const fields = bytes ? store.columns.map((_, field) => loadField(store, field, ranges, input, survives)) : []
      // Fixed systems get their own marks back from the snapshot.
      const markChanges = store.frameMarks.length > 0 ? watchValues(store, ranges, survives) : undefined
      return () => {
        for (const commit of fields) commit()
        this.restoreMembers(store, bits)
        this.relink(store)
        markChanges?.()
        store.teleported?.assign(bits)
      }
    })
    return inSequence(commits)
  }

  checkpoint(): () => void {
    const undos = new Map(Array.from(this.stores.byName.values(), (store) => [store, this.checkpointStore(store)]))
    return () => {
      for (const store of this.stores.byName.values()) {
        const undo = undos.get(store)
        // The restore may have been the first to use a component.
        if (undo) undo()
        else this.restoreMembers(store, NO_BITS)
      }
    }
  }

  private checkpointStore(store: Store): () => void {
    const bits = store.members.usedBits().slice()
    const ranges = rangesOf(bits)
    const undoFields = inSequence(store.columns.map((_, field) => checkpointField(store, field, ranges)))
    const undoTeleports = store.teleported?.checkpoint()
    return () => {
      undoFields()
      this.restoreMembers(store, bits)
      this.relink(store)
      undoTeleports?.()
    }
  }

  private restoreMembers(store: Store, bits: Int32Array): void {
    const { members } = store
    const current = members.usedBits()
    for (let w = 0; w < current.length; w++) {
      for (let differing = current[w] ^ (w < bits.length ? bits[w] : 0); differing !== 0; differing &= differing - 1) {
        const slot = (w << 5) + lowestBit(differing)
        if (members.has(slot)) this.structure.detach(store, slot)
        else this.structure.join(store, slot)
      }
    }
    // Even if no bit differs: a slot may hold another entity now, and queries learn that from the stamps.
    if (this.structure.restoresWhole(store)) members.assign(bits)
  }

  private relink(store: Store): void {
    for (const links of store.links) {
      const column = store.columns[links.field] as Float64Array
      forEachSlot(rangesOf(store.members.usedBits()), (slot) => {
        if (!this.entities.isAlive(column[slot])) column[slot] = NO_ENTITY
        links.index.point(slot, column[slot] & Handle.SlotMask)
      })
    }
  }
}

/** Notes the values before a restore. The result marks, for frame systems, the members that are new or differ after it. */
function watchValues(store: Store, ranges: Int32Array, survives: (slot: number) => boolean): () => void {
  const { types } = store.layout
  const end = ranges.at(-1) ?? 0
  const before = store.columns.map((column) => (column as unknown[]).slice(0, end))
  const survivors: boolean[] = []
  forEachSlot(ranges, (slot) => survivors.push(survives(slot)))
  const isSame = (slot: number) => {
    for (let i = 0; i < types.length; i++)
      if (!Object.is(readCell(types[i], before[i], slot), store.cell(i, slot))) return false
    return true
  }
  return () =>
    forEachSlot(ranges, (slot, i) => {
      if (!survivors[i] || !isSame(slot)) for (const marks of store.frameMarks) marks.add(slot)
    })
}
