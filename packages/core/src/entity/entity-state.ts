import { fail } from '../errors/core-error'
import type { Structure } from '../mutation/structure'
import { corrupt } from '../state/bytes'
import type { Capture, Source, StatePart } from '../state/image'
import type { Entities } from './entities'
import { MAX_GENERATION } from './entity'

/** Saves each slot's generation, and the order in which free slots will be used. */
export class EntityState implements StatePart {
  constructor(
    private readonly entities: Entities,
    private readonly structure: Structure,
  ) {}

  save(out: Capture): void {
    const { generations, highest, count, ledger } = this.entities
    const { dense } = ledger.index
    out.array('generations', Int32Array, highest + 1).set(generations.subarray(0, highest + 1))
    // Last to be reused first: that end of the list rarely changes, which keeps deltas small.
    const free = out.array('free', Int32Array, dense.length - count)
    for (let i = 0; i < free.length; i++) free[i] = dense[dense.length - 1 - i]
  }

  load(input: Source): () => void {
    const generations = input.array('generations', Int32Array)
    const free = input.array('free', Int32Array)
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

  /** Touches only the slots that differ, so survivors keep their transient data and observers see just the change. */
  private restore(saved: Int32Array, free: Int32Array): void {
    const { entities } = this
    const { generations, ledger } = entities
    const { index } = ledger
    const highest = saved.length - 1
    const strip = this.structure.stripperForRestore()
    entities.space.reach(highest)
    for (let slot = 1, end = Math.max(highest, entities.highest); slot <= end; slot++) {
      const generation = slot <= highest ? saved[slot] : 0
      if (generations[slot] === generation) continue
      if (generations[slot] > 0) {
        strip(slot)
        if (generation > 0 && ledger.guards === undefined) {
          entities.handOver(slot, generation)
          continue
        }
        entities.free(slot)
      }
      generations[slot] = generation
      // Appending in order, even the slots that stay free, keeps bitECS's `sparse` array without gaps.
      if (index.dense[index.sparse[slot]] !== slot) ledger.append(slot)
      if (generation <= 0) continue
      ledger.swap(index.sparse[slot], index.aliveCount)
      entities.revive(slot, generation)
    }
    index.dense.length = index.aliveCount
    for (let i = free.length - 1; i >= 0; i--) ledger.append(free[i])
    index.maxId = highest
    entities.retired = highest - index.dense.length
  }
}

export function checkEntities(generations: Int32Array, free: Int32Array): void {
  const listed = new Uint8Array(generations.length)
  for (const slot of free) {
    if (!(generations[slot] < 0) || listed[slot]++) corrupt('its list of free slots is wrong')
  }
  if (generations[0] !== 0) corrupt('slot 0 is in use')
  for (let slot = 1; slot < generations.length; slot++) {
    const generation = generations[slot]
    if (generation === 0 || Math.abs(generation) > MAX_GENERATION) corrupt(`slot ${slot} has an impossible generation`)
    if (generation < 0 && (listed[slot] === 1) === (generation === -MAX_GENERATION)) corrupt(`slot ${slot} is misfiled`)
  }
}
