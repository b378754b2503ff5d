import type { Journal } from '../context/journal'
import type { Entities } from '../entity/entities'
import { fail } from '../errors/core-error'
import { Capture, inSequence, Source, type StatePart } from '../format/image'
import { sectionKey } from '../format/section-key'
import { checkEntities } from '../format/sections'
import type { Structure } from '../mutation/structure'

/** Saves each slot's generation, and the order in which free slots will be used. */
export class EntityState implements StatePart {
  constructor(
    private readonly entities: Entities,
    private readonly structure: Structure,
    private readonly journal: Journal,
  ) {}

  save(out: Capture): void {
    const { generations, highest, record } = this.entities
    out.array(sectionKey.generations, Int32Array, highest + 1).set(generations.subarray(0, highest + 1))
    // Last to be reused first: that end of the list rarely changes, which keeps deltas small.
    record.readFreeList(out.array(sectionKey.free, Int32Array, record.freeCount))
  }

  load(input: Source): () => void {
    const generations = input.array(sectionKey.generations, Int32Array)
    const free = input.array(sectionKey.free, Int32Array)
    const { capacity } = this.entities.space
    if (generations.length - 1 > capacity) {
      fail(
        'world-full',
        `The snapshot uses ${generations.length - 1} slots. Raise capacity (${capacity}) in createWorld.`,
      )
    }
    if (!input.trusted) checkEntities(generations, free)
    return () => this.restore(generations, free)
  }

  checkpoint(): () => void {
    const out = new Capture()
    this.save(out)
    const { space, record } = this.entities
    const { restoreCounter } = space
    const uncount = () => {
      space.restoreCounter = restoreCounter
    }
    return inSequence([this.load(new Source(out, true)), record.checkpointPlainComponents(), uncount])
  }

  /** Touches only the slots that differ, so survivors keep their transient data and observers see just the change. */
  private restore(saved: Int32Array, free: Int32Array): void {
    const { entities } = this
    const { generations, record } = entities
    const highest = saved.length - 1
    const strip = this.structure.stripperForRestore()
    entities.space.reach(highest)
    entities.space.restoreCounter++
    for (let slot = 1, end = Math.max(highest, entities.highest); slot <= end; slot++) {
      const generation = slot <= highest ? saved[slot] : 0
      if (generations[slot] === generation) continue
      if (generations[slot] > 0) {
        strip(slot)
        if (generation > 0 && this.journal.observer === undefined) {
          entities.handOver(slot, generation)
          continue
        }
        entities.free(slot)
      }
      generations[slot] = generation
      if (generation === 0) continue
      record.makeFirstFree(slot)
      if (generation > 0) entities.revive(slot, generation)
    }
    record.writeFreeList(free, highest)
    entities.retired = highest - entities.count - free.length
  }
}
