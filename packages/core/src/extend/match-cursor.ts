import type { World } from '../api/world'
import type { AnyComponent } from '../component/component'
import { LONG_AGO } from '../format/pages'
import type { Term } from '../query/terms'
import { type Entity, NO_ENTITY, type SlotLike } from '../slots/entity'
import { engineOf } from '../world/access'
import { NOTHING, rangesOf } from './world'

/** A place in the record of changes to the matches of a query. It needs no closing. */
export interface MatchCursor {
  /**
   * Flat `[start, end)` pairs of the slots in which the matches, or their watched values, may differ since the last call.
   * They are whole blocks, as those of a {@link ChangeCursor} are, less the slots that were never in use.
   *
   * @example
   * ```ts
   * import { component, createWorld } from '@escapement/core'
   * import { matchCursor } from '@escapement/core/extend'
   *
   * const Boss = component('Boss')
   * const world = createWorld()
   * const cursor = matchCursor(world, [Boss], [])
   * world.spawn(Boss)
   * console.log(cursor.take(), cursor.take()) // => [ 0, 2 ] []
   * ```
   */
  take(): readonly number[]
  /**
   * The match in a slot, or `NO_ENTITY`. Ask after `take`, and before the world changes again.
   *
   * @example
   * ```ts
   * import { component, createWorld } from '@escapement/core'
   * import { matchCursor } from '@escapement/core/extend'
   *
   * const Boss = component('Boss')
   * const world = createWorld()
   * const boss = world.spawn(Boss)
   * const cursor = matchCursor(world, [Boss], [])
   * cursor.take()
   * console.log(cursor.entityAt(world.slotOf(boss)) === boss) // => true
   * ```
   */
  entityAt(slot: SlotLike): Entity
  /**
   * A number that stays the same only while no entity is spawned or despawned. Comparing it is cheaper than `isAlive`.
   *
   * @example
   * ```ts
   * import { createWorld } from '@escapement/core'
   * import { matchCursor } from '@escapement/core/extend'
   *
   * const world = createWorld()
   * const cursor = matchCursor(world, [], [])
   * const before = cursor.population()
   * world.spawn()
   * console.log(cursor.population() === before) // => false
   * ```
   */
  population(): number
}

/**
 * Follows which entities match `terms`, and their values in the `watched` components, at a cost that follows what changes.
 *
 * @example
 * ```ts
 * import { component, createWorld, i32 } from '@escapement/core'
 * import { matchCursor } from '@escapement/core/extend'
 *
 * const Health = component('Health', { hp: i32 })
 * const Boss = component('Boss')
 * const world = createWorld()
 * const [minion] = world.spawnMany(2000, Health)
 * world.spawn(Boss, Health)
 * const cursor = matchCursor(world, [Boss], [Health])
 * cursor.take()
 * world.set(minion, Health, { hp: 1 })
 * console.log(cursor.take()) // => []
 * ```
 * @see docs/extend.md#changes
 */
export function matchCursor(world: World, terms: readonly Term[], watched: readonly AnyComponent[]): MatchCursor {
  const { stores, space, queries, entities } = engineOf(world)
  const { alive } = entities
  const { selection } = queries.of(terms)
  const records = [...new Set(watched.map((component) => stores.of(component).changes))]
  let time = LONG_AGO
  /** A restore can lower the world's own. */
  let highest = 0

  function changedBlocks(): number[] {
    const written = new Set(records.flatMap((record) => record.blocksSince(time)))
    const blocks: number[] = []
    selection.refresh()
    for (let block = 0; block < space.usedBlocks; block++) {
      if (!selection.hadMatchIn(block, time)) continue
      if (written.has(block) || selection.terms.some(({ stamps }) => stamps[block] > time)) blocks.push(block)
    }
    return blocks
  }

  return {
    take() {
      let changed = false
      for (let i = 0; i < records.length; i++) {
        records[i].refresh()
        changed ||= records[i].changedSince(time)
      }
      for (let i = 0; i < selection.terms.length; i++) changed ||= selection.terms[i].stamp > time
      if (!changed) return NOTHING
      const ranges = rangesOf(changedBlocks(), space)
      highest = Math.max(highest, entities.highest)
      time = space.now()
      return ranges.map((slot) => Math.min(slot, highest + 1))
    },
    entityAt: (slot) => (selection.has(slot) ? entities.entityAt(slot) : NO_ENTITY),
    population: () => alive.version(),
  }
}
