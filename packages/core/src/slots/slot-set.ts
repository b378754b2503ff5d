import type { SlotBatch } from './slot-batch'
import { Block, type OpenSet, type SlotSpace } from './slot-space'

export interface SlotWatcher {
  /** Called just before the slot joins or leaves. */
  touch(slot: number): void
  /** Called when values of the set's component are written, or may be from now on. */
  written?(): void
  /** Stamps any writes that it has not stamped yet. */
  flush?(): void
}

/** A set of slots. A change costs the same however many queries read the set. */
export class SlotSet implements OpenSet {
  readonly bits: Int32Array
  /** When each block, and the set as a whole, last changed. */
  readonly stamps: Float64Array
  stamp = 0
  /** None while the set is watched. */
  openBlock: number = Block.None
  nextOpen: OpenSet | undefined = undefined
  readonly watchers: SlotWatcher[] = []

  constructor(readonly space: SlotSpace) {
    this.bits = space.bitset()
    this.stamps = space.perBlock(Float64Array)
  }

  has(slot: number): boolean {
    return (this.bits[slot >> 5] & (1 << slot)) !== 0
  }

  add(slot: number): void {
    if (!this.has(slot)) this.flip(slot)
  }

  /** Adds the slots of some words, from word `first` on, without telling watchers. */
  addWords(words: Int32Array, first = 0): void {
    for (let w = 0, stamped = -1; w < words.length; w++) {
      if (words[w] === 0) continue
      this.bits[first + w] |= words[w]
      const block = (first + w) >> 5
      if (block !== stamped) this.stampBlock(block)
      stamped = block
    }
  }

  /** A number to keep, which differs once the set has changed. A kept `stamp` may not. */
  version(): number {
    this.space.closeBlocks()
    return this.stamp
  }

  stampBlock(block: number): void {
    this.stamps[block] = this.stamp = this.space.newStamp()
  }

  /** Adds an absent slot or removes a present one. */
  flip(slot: number): void {
    if (this.openBlock !== slot >> Block.Shift) this.announceFlip(slot)
    this.bits[slot >> 5] ^= 1 << slot
  }

  announceFlip(slot: number): void {
    const { watchers } = this
    for (let i = 0; i < watchers.length; i++) watchers[i].touch(slot)
    this.stampBlock(slot >> Block.Shift)
    if (watchers.length === 0) this.space.open(this, slot >> Block.Shift)
  }

  /** Adds or removes all of these slots, whether or not they are present. All of their blocks are stamped. */
  setAll({ slots, words }: SlotBatch, present: boolean): void {
    const { bits, stamps, watchers } = this
    for (const watcher of watchers) for (const slot of slots) if (this.has(slot) !== present) watcher.touch(slot)
    const stamp = this.space.newStamp()
    this.stamp = stamp
    for (let i = 0; i < words.length; i += 2) {
      const w = words[i]
      bits[w] = present ? bits[w] | words[i + 1] : bits[w] & ~words[i + 1]
      stamps[w >> (Block.Shift - 5)] = stamp
    }
  }

  hasAny({ words }: SlotBatch): boolean {
    for (let i = 0; i < words.length; i += 2) if ((this.bits[words[i]] & words[i + 1]) !== 0) return true
    return false
  }

  /** Returns the way to stop. */
  watch(watcher: SlotWatcher): () => void {
    this.addWatcher(watcher)
    return () => this.unwatch(watcher)
  }

  addWatcher(watcher: SlotWatcher): void {
    if (this.openBlock !== Block.None) this.space.closeBlocks()
    this.watchers.push(watcher)
  }

  unwatch(watcher: SlotWatcher): void {
    const { watchers } = this
    const at = watchers.indexOf(watcher)
    if (at < 0) return
    watchers[at] = watchers[watchers.length - 1]
    watchers.pop()
  }

  announceWrite(): void {
    const { watchers } = this
    for (let i = 0; i < watchers.length; i++) watchers[i].written?.()
  }

  flushWatchers(): void {
    const { watchers } = this
    for (let i = 0; i < watchers.length; i++) watchers[i].flush?.()
  }

  /** Empties the blocks that changed after `time`, without telling watchers. */
  clearSince(time: number): void {
    const { space, stamps } = this
    if (this.stamp <= time) return
    this.stamp = space.newStamp()
    for (let block = 0; block < space.usedBlocks; block++) {
      if (stamps[block] <= time) continue
      this.bits.fill(0, block * Block.Words, (block + 1) * Block.Words)
      stamps[block] = this.stamp
    }
  }

  /** The words that can hold a member. */
  usedBits(): Int32Array {
    return this.bits.subarray(0, this.space.usedBlocks * Block.Words)
  }
}
