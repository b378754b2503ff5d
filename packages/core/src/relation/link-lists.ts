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

  append(link: number, slot: number): void {
    this.slots[link] = slot
    this.next[link] = 0
    this.putAfter(link, this.last[slot], slot)
    this.last[slot] = link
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

  /** Puts a link just before another at its slot, or with 0, at the end. */
  move(link: number, before: number): void {
    const slot = this.slots[link]
    this.extract(link)
    if (before === 0) {
      this.append(link, slot)
      return
    }
    this.next[link] = before
    this.putAfter(link, this.previous[before], slot)
    this.previous[before] = link
  }

  empty(slot: number): void {
    this.first[slot] = this.last[slot] = 0
  }

  grow(capacity: number): void {
    this.slots = grown(this.slots, capacity)
    this.next = grown(this.next, capacity)
    this.previous = grown(this.previous, capacity)
  }

  private putAfter(link: number, after: number, slot: number): void {
    this.previous[link] = after
    if (after === 0) this.first[slot] = link
    else this.next[after] = link
  }
}

function grown(old: Int32Array, capacity: number): Int32Array<ArrayBuffer> {
  const array = new Int32Array(capacity)
  array.set(old)
  return array
}
