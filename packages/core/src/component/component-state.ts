import type { Entities } from '../entity/entities'
import { NO_ENTITY, SLOT_MASK } from '../entity/entity'
import type { Structure } from '../mutation/structure'
import { forEachSlot, lowestBit, rangesOf } from '../query/ranges'
import { corrupt, viewOf } from '../state/bytes'
import { type Capture, keyOf, type Source, type StatePart } from '../state/image'
import { loadField, saveField } from './field-state'
import type { Store } from './store'
import type { Stores } from './stores'

const NO_BITS = new Int32Array(0)

/** Saves each component's members and columns. One that nobody has is left out, so merely asking about it is free. */
export class ComponentState implements StatePart {
  constructor(
    private readonly entities: Entities,
    private readonly stores: Stores,
    private readonly structure: Structure,
  ) {}

  save(out: Capture): void {
    this.entities.ledger.refusePlainComponents()
    for (const store of this.stores.byName.values()) {
      if (store.layout.transient) continue
      const bits = store.members.bits.subarray(0, (this.entities.highest >> 5) + 1)
      const ranges = rangesOf(bits)
      if (ranges.length === 0) continue
      out.array(keyOf('component', store.name), Int32Array, bits.length).set(bits)
      for (let field = 0; field < store.columns.length; field++) saveField(store, field, ranges, out)
    }
  }

  load(input: Source): () => void {
    const generations = input.array('generations', Int32Array)
    const commits = [...this.stores.byName.values()].map((store) => {
      if (store.layout.transient) return () => this.relink(store)
      const bytes = input.take(keyOf('component', store.name))
      const bits = bytes ? viewOf(Int32Array, bytes) : NO_BITS
      const ranges = bytes && !input.trusted ? checkMembers(store.name, bits, generations) : rangesOf(bits)
      const survives = (slot: number) =>
        store.members.has(slot) && this.entities.generations[slot] === generations[slot]
      const fields = bytes ? store.columns.map((_, field) => loadField(store, field, ranges, input, survives)) : []
      return () => {
        for (const commit of fields) commit()
        this.restoreMembers(store, bits)
        this.relink(store)
        // Frame systems must redraw all of it. Fixed systems get their own marks back afterwards.
        for (const marks of store.marks) marks.assign(bits)
        store.jumped?.assign(bits)
      }
    })
    return () => {
      for (const commit of commits) commit()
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
        links.point(slot, column[slot] & SLOT_MASK)
      })
    }
  }
}

/** Returns the members' ranges. */
export function checkMembers(name: string, bits: Int32Array, generations: Int32Array): Int32Array {
  if (bits.length !== (generations.length + 31) >> 5) corrupt(`component "${name}" has the wrong size`)
  const ranges = rangesOf(bits)
  for (let r = 0; r < ranges.length; r += 2) {
    for (let slot = ranges[r], end = ranges[r + 1]; slot < end; slot++) {
      if (!(generations[slot] > 0)) corrupt(`component "${name}" belongs to a dead entity`)
    }
  }
  return ranges
}
