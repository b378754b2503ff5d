import { Block } from './slot-space'

export function countBits(word: number): number {
  let n = word - ((word >>> 1) & 0x55555555)
  n = (n & 0x33333333) + ((n >>> 2) & 0x33333333)
  return Math.imul((n + (n >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word)
}

/**
 * Finds the `[start, end)` pairs of consecutive set bits and returns how many numbers that takes, writing them to `out`
 * if there is one. `blockCounts` lets the scan jump over empty blocks. It may stop once it has passed `limit`.
 */
export function scanRanges(
  bits: Int32Array,
  words: number,
  out?: Int32Array,
  blockCounts?: Int32Array,
  limit = Number.POSITIVE_INFINITY,
): number {
  let length = 0
  let carry = 0
  const lastBlock = (words - 1) >> 5
  for (let first = 0; first < words && length <= limit; first += Block.Words) {
    if (carry === 0 && blockCounts !== undefined) {
      let block = first >> 5
      while (block < lastBlock && blockCounts[block] === 0) block++
      first = block << 5
    }
    const end = Math.min(first + Block.Words, words)
    for (let w = first; w < end; w++) {
      const word = bits[w]
      let edges = word ^ ((word << 1) | carry)
      carry = word >>> 31
      if (edges === 0) continue
      if (out === undefined) length += countBits(edges)
      else for (; edges !== 0; edges &= edges - 1) out[length++] = (w << 5) + lowestBit(edges)
    }
  }
  if (carry !== 0 && out !== undefined) out[length] = words << 5
  return length + carry
}

export function rangesOf(bits: Int32Array): Int32Array {
  const ranges = new Int32Array(scanRanges(bits, bits.length))
  scanRanges(bits, bits.length, ranges)
  return ranges
}

export function sizeOfRanges(ranges: Int32Array): number {
  let size = 0
  for (let r = 0; r < ranges.length; r += 2) size += ranges[r + 1] - ranges[r]
  return size
}

export function forEachSlot(ranges: Int32Array, visit: (slot: number, index: number) => void): void {
  let index = 0
  for (let r = 0; r < ranges.length; r += 2) {
    for (let slot = ranges[r]; slot < ranges[r + 1]; slot++) visit(slot, index++)
  }
}
