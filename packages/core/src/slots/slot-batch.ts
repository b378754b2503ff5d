import { lowestBit } from './ranges'

/** Distinct slots that a bulk change works on. They are grouped by word once, for all the bitsets that it touches. */
export interface SlotBatch {
  readonly slots: readonly number[]
  /** Pairs of a word's index and its bits. A word may come more than once. */
  readonly words: ArrayLike<number>
  /** The lowest slot if they leave no gap, in whatever order they come, and otherwise 0. */
  readonly start: number
}

export function batchOf(slots: readonly number[], words: ArrayLike<number>): SlotBatch {
  let [lowest, highest] = [slots[0], slots[0]]
  for (let i = 0; i < words.length; i += 2) {
    lowest = Math.min(lowest, (words[i] << 5) + lowestBit(words[i + 1]))
    highest = Math.max(highest, (words[i] << 5) + 31 - Math.clz32(words[i + 1]))
  }
  return { slots, words, start: highest - lowest === slots.length - 1 ? lowest : 0 }
}
