import { viewOf } from './bytes'

/**
 * A 64-bit digest of whole 32-bit words, as two lanes of multiply and rotate. It is a guard against accidents, not
 * attackers. Saved files hold it, so it must never change.
 *
 * @param pieces - the bytes, of any lengths; zeros complete the last word
 */
export function digest(pieces: readonly Uint8Array[]): Uint32Array {
  const size = pieces.reduce((sum, piece) => sum + piece.length, 0)
  const lanes = Int32Array.of(0x243f6a88 ^ Math.ceil(size / 4), 0x13198a2e)
  /** A word that lies across two pieces. */
  const joint = new Int32Array(1)
  let filled = 0
  const addByte = (byte: number) => {
    joint[0] |= byte << (8 * filled++)
    if (filled < 4) return
    mix(lanes, joint)
    joint[0] = filled = 0
  }
  for (const piece of pieces) {
    let at = 0
    // Making a view costs more than a short piece does byte by byte.
    while (at < piece.length && (filled !== 0 || piece.length < 64)) addByte(piece[at++])
    const end = piece.length - ((piece.length - at) % 4)
    if (end > at) mix(lanes, viewOf(Int32Array, piece.subarray(at, end)))
    for (at = end; at < piece.length; at++) addByte(piece[at])
  }
  if (filled !== 0) mix(lanes, joint)
  const a = scramble(lanes[0] + lanes[1])
  return Uint32Array.of(a, scramble(lanes[1] + a))
}

function mix(lanes: Int32Array, words: Int32Array): void {
  let a = lanes[0]
  let b = lanes[1]
  for (let i = 0; i < words.length; i++) {
    const word = words[i]
    a = Math.imul(a ^ word, 0x9e3779b1)
    a = (a << 13) | (a >>> 19)
    // Feeding one lane into the other stops a flipped top bit from being cancelled by the next word in both.
    b = Math.imul((b + word) ^ a, 0x85ebca6b)
    b = (b << 17) | (b >>> 15)
  }
  lanes[0] = a
  lanes[1] = b
}

export function toHex(words: Uint32Array): string {
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('')
}

/** Spreads every bit of a 32-bit number over all the others. */
export function scramble(value: number): number {
  let n = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  n = Math.imul(n ^ (n >>> 13), 0xc2b2ae35)
  return n ^ (n >>> 16)
}
