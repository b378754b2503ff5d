import { viewOf } from './bytes'

/**
 * A 64-bit digest of whole 32-bit words, as two lanes of multiply and rotate. It is a guard against accidents, not
 * attackers. Saved files hold it, so it must never change.
 */
export function digest(bytes: Uint8Array): Uint32Array {
  const words = viewOf(Int32Array, bytes)
  let a = 0x243f6a88 ^ words.length
  let b = 0x13198a2e
  for (let i = 0; i < words.length; i++) {
    const word = words[i]
    a = Math.imul(a ^ word, 0x9e3779b1)
    a = (a << 13) | (a >>> 19)
    // Feeding one lane into the other stops a flipped top bit from being cancelled by the next word in both.
    b = Math.imul((b + word) ^ a, 0x85ebca6b)
    b = (b << 17) | (b >>> 15)
  }
  a = scramble(a + b)
  return Uint32Array.of(a, scramble(b + a))
}

/** Spreads every bit of a 32-bit number over all the others. */
export function scramble(value: number): number {
  let n = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  n = Math.imul(n ^ (n >>> 13), 0xc2b2ae35)
  return n ^ (n >>> 16)
}
