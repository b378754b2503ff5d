import type { Schema, Values } from '../component/component'
import type { Entities } from '../entity/entities'
import type { Matches } from '../query/matches'
import { SlotSet } from '../slots/slot-set'
import type { Store } from '../store/store'

/** Blended columns for the number fields of a schema, indexed by slot. */
export type InterpolatedColumns<S extends Schema> = {
  readonly [K in keyof S as number extends Values<S>[K] ? K : never]: Float64Array
}

interface Track {
  readonly holders: Matches
  readonly teleported: SlotSet
  readonly fields: { current: Float64Array; previous: Float64Array; blended: Float64Array }[]
  readonly byName: Record<string, Float64Array>
  clearedAt: number
}

/** Keeps the values from before the last tick, for the components that asked, and blends them once a frame. */
export class Interpolation {
  private readonly byStore = new Map<Store, Track>()
  private readonly tracks: Track[] = []

  constructor(private readonly entities: Entities) {}

  columns(store: Store, holders: Matches): Record<string, Float64Array> {
    const known = this.byStore.get(store)
    if (known) return known.byName
    const { space } = this.entities
    const track: Track = { holders, teleported: new SlotSet(space), fields: [], byName: {}, clearedAt: 0 }
    store.layout.types.forEach(({ holds, array }, field) => {
      if (!array || (holds !== 'float' && holds !== 'integer')) return
      const current = store.columns[field] as Float64Array
      const previous = space.column(array) as Float64Array
      const blended = space.column(Float64Array)
      track.fields.push({ current, previous, blended })
      track.byName[store.layout.names[field]] = blended
    })
    track.teleported.assign(store.members.usedBits())
    store.teleported = track.teleported
    this.byStore.set(store, track)
    this.tracks.push(track)
    return Object.freeze(track.byName)
  }

  beforeTick(): void {
    for (let t = 0; t < this.tracks.length; t++) {
      const track = this.tracks[t]
      for (const { current, previous } of track.fields) previous.set(current.subarray(0, this.entities.highest + 1))
      track.teleported.clearSince(track.clearedAt)
      track.clearedAt = this.entities.space.changeCounter
    }
  }

  blend(alpha: number): void {
    for (let t = 0; t < this.tracks.length; t++) {
      const { holders, fields, teleported } = this.tracks[t]
      const ranges = holders.ranges()
      for (const { current, previous, blended } of fields) {
        for (let r = 0; r < ranges.length; r += 2) {
          for (let slot = ranges[r], end = ranges[r + 1]; slot < end; slot++) {
            const to = current[slot]
            const gap = to - previous[slot]
            // Measured back from the current value, so that alpha 1 gives it exactly.
            blended[slot] = teleported.has(slot) || !Number.isFinite(gap) ? to : to - gap * (1 - alpha)
          }
        }
      }
    }
  }
}
