/**
 * Fills `out` from `start` up to `end` with the slots of the bits from word `first` on. What `out` holds there must be
 * ascending, or 0.
 */
export function listSlots(bits: Int32Array, first: number, out: number[], start: number, end: number): void {
  // `| 0` spares V8 its checks for overflow. This is a fifth of a tick in which many queries change.
  for (let w = first | 0, at = start | 0; at < end; w = (w + 1) | 0) {
    const last = (w << 5) | 31
    let word = bits[w]
    if (word !== -1) {
      for (; word !== 0; at = (at + 1) | 0) {
        const below = (word - 1) | 0
        out[at] = (last - Math.clz32(word ^ below)) | 0
        word &= below
      }
    } else if (out[at] === last - 31 && out[at + 31] === last) at += 32
    else for (let slot = last - 31; slot <= last; slot++, at = (at + 1) | 0) out[at] = slot
  }
}
