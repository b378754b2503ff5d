import { scramble } from '../format/digest'
import type { SlotSpace } from '../slots/slot-space'

/** Which end of a link: lists of a source's targets hang on `SOURCE`, and lists of a target's sources on `TARGET`. */
export type End = typeof SOURCE | typeof TARGET
export const SOURCE = 0
export const TARGET = 1

// A link is this many cells: for each end its slot, the next and the previous link there; then the next in its bucket.
const STRIDE = 8
const [SLOT, NEXT, PREVIOUS, CHAIN] = [0, 2, 4, 6]
const FIRST_CAPACITY = 64

/**
 * Links between slots. Each is in a doubly linked list at both of its ends, and in a hash table by the pair, so that
 * adding, finding and removing one take constant time. A link is known by a number from 1 up, which no state depends on.
 */
export class LinkGraph {
  count = 0
  private cells = new Int32Array(FIRST_CAPACITY * STRIDE)
  private buckets = new Int32Array(FIRST_CAPACITY)
  private highest = 0
  private firstFree = 0
  /** For each end and slot, its first link. The list is a ring, so that link's previous one is the last. */
  private readonly heads: readonly Int32Array[]

  constructor(space: SlotSpace) {
    this.heads = [space.column(Int32Array), space.column(Int32Array)]
  }

  slotAt(link: number, end: End): number {
    return this.cells[link * STRIDE + SLOT + end]
  }

  /** The first link at a slot, or 0. */
  first(slot: number, end: End): number {
    return this.heads[end][slot]
  }

  /** The link after this one in its list, or 0. */
  next(link: number, end: End): number {
    const next = this.cells[link * STRIDE + NEXT + end]
    return next === this.heads[end][this.slotAt(link, end)] ? 0 : next
  }

  list(slot: number, end: End): number[] {
    const links: number[] = []
    for (let link = this.first(slot, end); link !== 0; link = this.next(link, end)) links.push(link)
    return links
  }

  /** The link, or 0. */
  find(source: number, target: number): number {
    const { cells } = this
    let link = this.buckets[this.bucketOf(source, target)]
    while (link !== 0 && (cells[link * STRIDE + SOURCE] !== source || cells[link * STRIDE + TARGET] !== target)) {
      link = cells[link * STRIDE + CHAIN]
    }
    return link
  }

  /** The pair must not be linked. Adding just after a removal gives that link's number again. */
  add(source: number, target: number): number {
    let link = this.firstFree
    if (link !== 0) this.firstFree = this.cells[link * STRIDE + CHAIN]
    else {
      if (this.highest + 1 === this.buckets.length) this.grow()
      link = ++this.highest
    }
    this.cells[link * STRIDE + SOURCE] = source
    this.cells[link * STRIDE + TARGET] = target
    this.chain(link)
    this.insert(link, SOURCE, 0)
    this.insert(link, TARGET, 0)
    this.count++
    return link
  }

  remove(link: number): void {
    const { cells, buckets } = this
    this.extract(link, SOURCE)
    this.extract(link, TARGET)
    const bucket = this.bucketOf(this.slotAt(link, SOURCE), this.slotAt(link, TARGET))
    const rest = cells[link * STRIDE + CHAIN]
    let before = buckets[bucket]
    if (before === link) buckets[bucket] = rest
    else {
      while (cells[before * STRIDE + CHAIN] !== link) before = cells[before * STRIDE + CHAIN]
      cells[before * STRIDE + CHAIN] = rest
    }
    cells[link * STRIDE + CHAIN] = this.firstFree
    this.firstFree = link
    this.count--
  }

  /** Moves a link to just before another of its list, or with 0, to the end. */
  move(link: number, end: End, before: number): void {
    this.extract(link, end)
    this.insert(link, end, before)
  }

  /** After this, links are numbered in the order that they are added. */
  clear(): void {
    for (let link = 1; link <= this.highest; link++) {
      this.heads[SOURCE][this.slotAt(link, SOURCE)] = this.heads[TARGET][this.slotAt(link, TARGET)] = 0
    }
    this.buckets.fill(0)
    this.count = this.highest = this.firstFree = 0
  }

  private insert(link: number, end: End, before: number): void {
    const { cells } = this
    const heads = this.heads[end]
    const slot = this.slotAt(link, end)
    const head = heads[slot]
    const next = before || head || link
    const previous = head === 0 ? link : cells[next * STRIDE + PREVIOUS + end]
    cells[link * STRIDE + NEXT + end] = next
    cells[link * STRIDE + PREVIOUS + end] = previous
    cells[previous * STRIDE + NEXT + end] = cells[next * STRIDE + PREVIOUS + end] = link
    if (head === before) heads[slot] = link
  }

  private extract(link: number, end: End): void {
    const { cells } = this
    const heads = this.heads[end]
    const slot = this.slotAt(link, end)
    const next = cells[link * STRIDE + NEXT + end]
    const previous = cells[link * STRIDE + PREVIOUS + end]
    cells[previous * STRIDE + NEXT + end] = next
    cells[next * STRIDE + PREVIOUS + end] = previous
    if (heads[slot] === link) heads[slot] = next === link ? 0 : next
  }

  private bucketOf(source: number, target: number): number {
    return scramble(Math.imul(source, 0x9e3779b1) + target) & (this.buckets.length - 1)
  }

  private chain(link: number): void {
    const bucket = this.bucketOf(this.slotAt(link, SOURCE), this.slotAt(link, TARGET))
    this.cells[link * STRIDE + CHAIN] = this.buckets[bucket]
    this.buckets[bucket] = link
  }

  /** Only when no link is free, so all are chained again. */
  private grow(): void {
    const old = this.cells
    this.cells = new Int32Array(old.length * 2)
    this.cells.set(old)
    this.buckets = new Int32Array(this.buckets.length * 2)
    for (let link = 1; link <= this.highest; link++) this.chain(link)
  }
}
