import { paddedLength } from '../slots/allocator'
import type { SlotSet } from '../slots/slot-set'
import { Block, type SlotSpace } from '../slots/slot-space'

/** Eight flags as bits. The product has bits 0 and 4 of each byte next to one another, at its top. */
const gather = (quads: Int32Array, at: number) => Math.imul(quads[at] | (quads[at + 1] << 4), 0x01020408) >>> 24

/** The slots of one component that were given it or written through the world, on their way to the sets of those who ask. */
export class WrittenSlots {
  /** A byte for each slot, which a loop can set without reading it. */
  readonly flags: Uint8Array
  readonly readers = new Set<SlotSet>()
  /** The flags of blocks that were stamped up to this time have been passed on. */
  passedOnAt = 0
  private readonly quads: Int32Array
  private readonly words = new Int32Array(Block.Words)

  constructor(space: SlotSpace) {
    this.flags = space.column(Uint8Array)
    this.quads = new Int32Array(this.flags.buffer, this.flags.byteOffset, paddedLength(space.length) / 4)
  }

  /** Adds a block's flagged slots to every reader's set, and clears the flags. */
  passOn(block: number): void {
    const { quads, words } = this
    const first = block * (Block.Slots / 4)
    const end = Math.min(first + Block.Slots / 4, quads.length)
    words.fill(0)
    for (let at = first; at < end; at += 8) {
      words[(at - first) >> 3] =
        gather(quads, at) | (gather(quads, at + 2) << 8) | (gather(quads, at + 4) << 16) | (gather(quads, at + 6) << 24)
    }
    quads.fill(0, first, end)
    for (const reader of this.readers) reader.addWords(words, block * Block.Words)
  }
}
