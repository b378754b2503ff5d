import { BOOL } from '../component/columns'
import type { Schema, Values } from '../component/component'
import type { Store } from '../component/store'
import type { Entities } from '../entity/entities'
import { Members } from '../query/members'
import type { Query } from '../query/query'

/** Blended columns for the number fields of a schema, indexed by slot. */
export type InterpolatedColumns<S extends Schema> = {
  readonly [K in keyof S as number extends Values<S>[K] ? K : never]: Float64Array
}

interface Track {
  readonly holders: Query
  readonly jumped: Members
  readonly fields: { current: Float64Array; previous: Float64Array; blended: Float64Array }[]
  readonly byName: Record<string, Float64Array>
  clearedAt: number
}

/** Keeps the values from before the last tick, for the components that asked, and blends them once a frame. */
export class Interpolation {
  private readonly byStore = new Map<Store, Track>()
  private readonly tracks: Track[] = []

  constructor(private readonly entities: Entities) {}

  columns(store: Store, holders: Query): Record<string, Float64Array> {
    const known = this.byStore.get(store)
    if (known) return known.byName
    const { space } = this.entities
    const track: Track = { holders, jumped: new Members(space), fields: [], byName: {}, clearedAt: 0 }
    store.layout.kinds.forEach((kind, field) => {
      if (kind >= BOOL) return
      const current = store.columns[field] as Float64Array
      const previous = new (current.constructor as Float64ArrayConstructor)(space.length)
      const blended = new Float64Array(space.length)
      track.fields.push({ current, previous, blended })
      track.byName[store.layout.names[field]] = blended
    })
    track.jumped.assign(store.members.usedBits())
    store.jumped = track.jumped
    this.byStore.set(store, track)
    this.tracks.push(track)
    return Object.freeze(track.byName)
  }

  beforeTick(): void {
    for (let t = 0; t < this.tracks.length; t++) {
      const track = this.tracks[t]
      for (const { current, previous } of track.fields) previous.set(current.subarray(0, this.entities.highest + 1))
      track.jumped.clearSince(track.clearedAt)
      track.clearedAt = this.entities.space.now
    }
  }

  blend(alpha: number): void {
    for (let t = 0; t < this.tracks.length; t++) {
      const { holders, fields, jumped } = this.tracks[t]
      const ranges = holders.ranges()
      for (const { current, previous, blended } of fields) {
        for (let r = 0; r < ranges.length; r += 2) {
          for (let slot = ranges[r], end = ranges[r + 1]; slot < end; slot++) {
            const to = current[slot]
            const gap = to - previous[slot]
            // Measured back from the current value, so that alpha 1 gives it exactly.
            blended[slot] = jumped.has(slot) || !Number.isFinite(gap) ? to : to - gap * (1 - alpha)
          }
        }
      }
    }
  }
}
