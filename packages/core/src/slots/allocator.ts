import type { ArrayType } from './array-type'

export const ALIGNMENT = 16
/** Above 32 MB, glibc always maps fresh pages. */
const SLAB_BYTES = 48 * 2 ** 20
/** Smaller arrays are not worth a slab. */
const LARGE_BYTES = 2 ** 16
/** How much a world takes in large arrays of their own before it reserves a slab. */
const SLAB_THRESHOLD_BYTES = 1.5 * 2 ** 20

/**
 * All of one world's columns and bitsets come from here, and last as long as it does.
 *
 * A column of its own comes from malloc's heap, where it is zeroed and so takes up memory for the whole capacity. A
 * slab is large enough to come straight from the operating system, which supplies only the pages that are touched.
 */
export class Allocator {
  private slab: ArrayBuffer | undefined = undefined
  private slabUsed = 0
  private largeBytes = 0

  /** Given the sizes of columns to come, a world that will need a slab takes everything from it. */
  constructor(expectedBytes: readonly number[]) {
    const large = expectedBytes.reduce((sum, size) => sum + (size >= LARGE_BYTES ? size : 0), 0)
    if (large > SLAB_THRESHOLD_BYTES) this.largeBytes = large
  }

  /** A zeroed array that never moves. */
  array<T>(Type: ArrayType<T>, length: number): T {
    const size = Math.ceil((length * Type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT
    if (size >= LARGE_BYTES) this.largeBytes += size
    if (this.largeBytes <= SLAB_THRESHOLD_BYTES || size > SLAB_BYTES) {
      return new Type(new ArrayBuffer(length * Type.BYTES_PER_ELEMENT), 0, length)
    }
    if (!this.slab || this.slabUsed + size > SLAB_BYTES) {
      this.slab = new ArrayBuffer(SLAB_BYTES)
      this.slabUsed = 0
    }
    this.slabUsed += size
    return new Type(this.slab, this.slabUsed - size, length)
  }
}
