import { countBits, lowestBit, scanRanges } from '../slots/ranges'
import { listSlots } from '../slots/slot-list'
import type { SlotSet } from '../slots/slot-set'
import { Block, type SlotSpace } from '../slots/slot-space'

/** The first three sets, as `a & (b ^ invertB) & (c ^ invertC)`. Most queries have no more, and need no loop over terms. */
interface Condition {
  readonly a: Int32Array
  readonly b: Int32Array
  readonly c: Int32Array
  readonly invertB: number
  readonly invertC: number
  readonly complete: boolean
}

function conditionOf(all: readonly SlotSet[], none: readonly SlotSet[], any: readonly unknown[]): Condition {
  const sets = [...all, ...none]
  const [a, b = a, c = a] = sets.map(({ bits }) => bits)
  const invert = (place: number) => (place >= all.length && place < sets.length ? -1 : 0)
  return { a, b, c, invertB: invert(1), invertC: invert(2), complete: sets.length <= 3 && any.length === 0 }
}

/** The slots in every set of `all`, in no set of `none`, and in one set of each group of `any`. */
export class Selection {
  readonly terms: readonly SlotSet[]
  count = 0
  /** Goes up whenever the result changes. */
  version = 0
  private bits: Int32Array
  private published: Uint32Array | undefined = undefined
  private readonly blockCounts: Int32Array
  private readonly blockSeen: Float64Array
  private seen = 0
  private readonly condition: Condition

  constructor(
    readonly space: SlotSpace,
    readonly all: readonly SlotSet[],
    readonly none: readonly SlotSet[],
    readonly any: readonly (readonly SlotSet[])[],
  ) {
    this.terms = [...new Set([all, none, ...any].flat())]
    this.condition = conditionOf(all, none, any)
    this.bits = space.bitset()
    this.blockCounts = space.perBlock(Int32Array)
    this.blockSeen = space.perBlock(Float64Array)
  }

  /** Reads the sets themselves, so it needs no refresh. */
  matches(slot: number): boolean {
    const { a, b, c, invertB, invertC, complete } = this.condition
    const w = slot >> 5
    return ((complete ? a[w] & (b[w] ^ invertB) & (c[w] ^ invertC) : this.wordAt(w)) & (1 << slot)) !== 0
  }

  /** As of the last refresh. */
  has(slot: number): boolean {
    return (this.bits[slot >> 5] & (1 << slot)) !== 0
  }

  /** So short that V8 always inlines it. */
  refresh(): void {
    if (this.space.hasMovedSince(this.seen)) this.catchUp()
  }

  private catchUp(): void {
    const { seen, terms, blockSeen } = this
    const { usedBlocks } = this.space
    const now = this.space.time()
    for (let t = 0; t < terms.length; t++) {
      const { stamp, stamps } = terms[t]
      if (stamp <= seen) continue
      for (let block = 0; block < usedBlocks; block++) {
        if (stamps[block] > seen && blockSeen[block] !== now) {
          blockSeen[block] = now
          this.refreshBlock(block)
        }
      }
    }
    this.seen = now
  }

  /** Whether a block may have held a match at any moment since `time`, when the selection was up to date. */
  hadMatchIn(block: number, time: number): boolean {
    return this.blockCounts[block] !== 0 || this.blockSeen[block] > time
  }

  /** Only a selection that is asked for its bits takes room in the user's memory. */
  publishBits(): Uint32Array {
    const { space } = this
    if (!this.published) {
      const moved = space.memory?.array(Int32Array, this.bits.length)
      moved?.set(this.bits)
      this.bits = moved ?? this.bits
      this.published = new Uint32Array(this.bits.buffer, this.bits.byteOffset, (space.length + 31) >> 5)
    }
    space.memory?.checkAll()
    this.refresh()
    return this.published
  }

  /** There must be one. */
  firstSlot(): number {
    let block = 0
    while (this.blockCounts[block] === 0) block++
    let w = block * Block.Words
    while (this.bits[w] === 0) w++
    return (w << 5) + lowestBit(this.bits[w])
  }

  /** `out` is empty, or holds an earlier result. */
  writeSlots(out: number[]): void {
    const { bits, blockCounts, count } = this
    // Growing it first keeps the check for growth out of the loops that fill it.
    while (out.length < count) out.push(0)
    for (let block = 0, at = 0; at < count; at += blockCounts[block++]) {
      if (blockCounts[block] !== 0) listSlots(bits, block * Block.Words, out, at, at + blockCounts[block])
    }
    while (out.length > count) out.pop()
  }

  writeRanges(out?: Int32Array, limit?: number): number {
    return scanRanges(this.bits, this.space.usedBlocks * Block.Words, out, this.blockCounts, limit)
  }

  /** See `Matches.words`. */
  writeWords(out: Int32Array): number {
    if (this.count === 0) return 0
    const { bits, blockCounts } = this
    const first = this.firstSlot()
    out[0] = first >> 5
    out[1] = 1 << first
    let length = 2
    for (let block = first >> Block.Shift, left = this.count; left > 0; left -= blockCounts[block++]) {
      if (blockCounts[block] === 0) continue
      for (let w = block * Block.Words, end = w + Block.Words; w < end; w++) {
        const word = w === first >> 5 ? bits[w] ^ (1 << first) : bits[w]
        if (word === 0) continue
        out[length++] = w
        out[length++] = word
      }
    }
    return length
  }

  private refreshBlock(block: number): void {
    const { bits } = this
    const { a, b, c, invertB, invertC, complete } = this.condition
    // V8 moves the checks of the arrays out of the loop only if the loop names no import.
    const count = countBits
    let total = 0
    let differing = 0
    // Which words have changed is hard to predict, so each is written and counted.
    for (let w = block << 5, end = (w + Block.Words) | 0; w < end; w++) {
      let word = a[w] & (b[w] ^ invertB) & (c[w] ^ invertC)
      if (complete === false && word !== 0) word = this.wordAt(w)
      differing |= bits[w] ^ word
      bits[w] = word
      total = (total + count(word)) | 0
    }
    if (differing === 0) return
    this.count += total - this.blockCounts[block]
    this.blockCounts[block] = total
    this.version++
  }

  private wordAt(w: number): number {
    const { all, none, any } = this
    let word = -1
    for (let i = 0; i < all.length; i++) word &= all[i].bits[w]
    for (let i = 0; i < none.length; i++) word &= ~none[i].bits[w]
    for (let i = 0; i < any.length; i++) {
      const group = any[i]
      let some = 0
      for (let j = 0; j < group.length; j++) some |= group[j].bits[w]
      word &= some
    }
    return word
  }
}
