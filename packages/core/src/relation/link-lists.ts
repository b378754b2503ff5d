import type { SlotSpace } from '../slots/slot-space'

/** For one end of all links: the slot that each is at, and a doubly linked list of those at each slot. 0 is no link. */
export class LinkLists {
  slots = new Int32Array(0)
  next = new Int32Array(0)
  private previous = new Int32Array(0)
  readonly first: Int32Array
  private readonly last: Int32Array

  constructor(space: SlotSpace) {
    this.first = space.column(Int32Array)
    this.last = space.column(Int32Array)
  }

  at(slot: number): number[] {
    const links: number[] = []
    for (let link = this.first[slot]; link !== 0; link = this.next[link]) links.push(link)
    return links
  }

  /** Puts a link just before another at that slot, or with 0, at the end. */
  insert(link: number, slot: number, before: number): void {
    const { next, previous } = this
    const after = before === 0 ? this.last[slot] : previous[before]
    this.slots[link] = slot
    next[link] = before
    previous[link] = after
    if (after === 0) this.first[slot] = link
    else next[after] = link
    if (before === 0) this.last[slot] = link
    else previous[before] = link
  }

  extract(link: number): void {
    const { next, previous } = this
    const before = next[link]
    const after = previous[link]
    if (after === 0) this.first[this.slots[link]] = before
    else next[after] = before
    if (before === 0) this.last[this.slots[link]] = after
    else previous[before] = after
  }

  move(link: number, before: number): void {
    this.extract(link)
    this.insert(link, this.slots[link], before)
  }

  empty(slot: number): void {
    this.first[slot] = this.last[slot] = 0
  }

  grow(capacity: number): void {
    this.slots = grown(this.slots, capacity)
    this.next = grown(this.next, capacity)
    this.previous = grown(this.previous, capacity)
  }
}

function grown(old: Int32Array, capacity: number): Int32Array<ArrayBuffer> {
  const array = new Int32Array(capacity)
  array.set(old)
  return array
}
