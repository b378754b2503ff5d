import type { SlotSpace } from '../slots/slot-space'

/**
 * The reverse index of one entity field: for each target, a doubly linked list of the slots that point at it. It is
 * derived from the column, so it is not saved, and it is read in slot order so that its history cannot show.
 */
export class ReverseIndex {
  /** The slot that each source points at; 0 for none. */
  readonly target: Int32Array
  readonly first: Int32Array
  /** Told of each move, by whoever keeps the order in which sources came. */
  onMove: ((source: number, from: number, to: number) => void) | undefined = undefined
  private readonly next: Int32Array
  private readonly previous: Int32Array

  constructor(space: SlotSpace) {
    this.target = space.column(Int32Array)
    this.first = space.column(Int32Array)
    this.next = space.column(Int32Array)
    this.previous = space.column(Int32Array)
    space.despawnsAreWatched = true
  }

  point(source: number, to: number): void {
    const { target, first, next, previous } = this
    const from = target[source]
    if (from === to) return
    this.onMove?.(source, from, to)
    if (from !== 0) {
      if (first[from] === source) first[from] = next[source]
      else next[previous[source]] = next[source]
      previous[next[source]] = previous[source]
    }
    target[source] = to
    if (to !== 0) {
      next[source] = first[to]
      previous[first[to]] = source
      first[to] = source
    }
  }

  sources(target: number): number[] {
    const sources: number[] = []
    for (let source = this.first[target]; source !== 0; source = this.next[source]) sources.push(source)
    return sources.sort((a, b) => a - b)
  }

  /**
   * Whether following the field from `slot` arrives at `ancestor`. No way there is longer than `ancestor` has
   * descendants, so one is counted off at each step: the cost is the lesser of the two, in whatever order a tree is built.
   */
  leadsTo(slot: number, ancestor: number): boolean {
    const { target, first, next } = this
    let below = ancestor
    // The bound only matters for a cycle that came in through a migrated snapshot.
    for (let at = slot, left = target.length; at !== 0 && left > 0; at = target[at], left--) {
      if (at === ancestor) return true
      if (first[below] !== 0) below = first[below]
      else {
        while (below !== ancestor && next[below] === 0) below = target[below]
        if (below === ancestor) return false
        below = next[below]
      }
    }
    return false
  }
}
