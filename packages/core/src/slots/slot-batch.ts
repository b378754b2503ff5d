/** Distinct slots that a bulk change works on. They are grouped by word once, for all the bitsets that it touches. */
export interface SlotBatch {
  readonly slots: readonly number[]
  /** Pairs of a word's index and its bits. A word may come more than once. */
  readonly words: ArrayLike<number>
  /** The lowest slot if they leave no gap, in whatever order they come, and otherwise 0. */
  readonly start: number
  /** Whether they have just been spawned together, and so all have the same components. */
  readonly alike: boolean
}

/** For slots in ascending order. */
export function batchOf(slots: readonly number[], words: ArrayLike<number>): SlotBatch {
  const start = slots[slots.length - 1] - slots[0] === slots.length - 1 ? slots[0] : 0
  return { slots, words, start, alike: false }
}

/** For slots that have just been taken, in any order. */
export function newBatch(slots: readonly number[], lowest: number, highest: number): SlotBatch {
  const start = highest - lowest === slots.length - 1 ? lowest : 0
  return { slots, words: start === 0 ? wordsOf(slots) : wordsBetween(lowest, highest), start, alike: true }
}

function wordsOf(slots: readonly number[]): number[] {
  const words = [slots[0] >> 5, 0]
  for (const slot of slots) {
    if (slot >> 5 !== words[words.length - 2]) words.push(slot >> 5, 0)
    words[words.length - 1] |= 1 << slot
  }
  return words
}

function wordsBetween(lowest: number, highest: number): number[] {
  const words: number[] = []
  for (let w = lowest >> 5; w <= highest >> 5; w++) words.push(w, -1)
  words[1] &= -1 << lowest
  words[words.length - 1] &= -1 >>> (31 - (highest & 31))
  return words
}
