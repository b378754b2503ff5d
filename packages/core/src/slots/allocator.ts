import type { ArrayType } from './array-type'

/** Above 32 MB, glibc always maps fresh pages. */
const SLAB_BYTES = 48 * 2 ** 20
/** Smaller arrays are not worth a slab. */
const LARGE_BYTES = 2 ** 16
/** A world reserves a slab only once its large arrays pass both of these, so one with a few components never does. */
const MAX_OWN_ARRAYS = 6
const MAX_OWN_BYTES = 1.5 * 2 ** 20
const PAGE_BYTES = 4096
const STAGGER_BYTES = 640

/** Memory comes in whole words of a bitset, so that a column can be read 32 cells at a time. */
export const paddedLength = (length: number): number => (length + 31) & ~31

/**
 * All of one world's columns and bitsets come from here, and last as long as it does.
 *
 * A column of its own comes from malloc's heap, where it is zeroed and so takes up memory for the whole capacity. A
 * slab is large enough to come straight from the operating system, which supplies only the pages that are touched.
 */
export class Allocator {
  private slab: ArrayBuffer | undefined = undefined
  private slabUsed = 0
  private placeInPage = 0
  private largeArrays = 0
  private largeBytes = 0

  /** Given the sizes of columns to come, a world that will need a slab takes everything from it. */
  constructor(expectedBytes: readonly number[]) {
    for (const size of expectedBytes) this.count(size)
    if (!this.needsSlab()) this.largeArrays = this.largeBytes = 0
  }

  /** An array with a cell for each slot. Only these decide whether the world needs a slab. */
  column<T>(Type: ArrayType<T>, length: number): T {
    this.count(length * Type.BYTES_PER_ELEMENT)
    return this.array(Type, length)
  }

  /** A zeroed array that never moves. */
  array<T>(Type: ArrayType<T>, length: number): T {
    const size = paddedLength(length) * Type.BYTES_PER_ELEMENT
    if (!this.needsSlab() || size + PAGE_BYTES > SLAB_BYTES) {
      const start = this.staggered(0, size)
      return new Type(new ArrayBuffer(start + size), start, length)
    }
    if (!this.slab || this.slabUsed + PAGE_BYTES + size > SLAB_BYTES) {
      this.slab = new ArrayBuffer(SLAB_BYTES)
      this.slabUsed = 0
    }
    const start = this.staggered(this.slabUsed, size)
    this.slabUsed = start + size
    return new Type(this.slab, start, length)
  }

  /**
   * Where an array starts, at `from` or within a page of it. On Intel's processors, a load waits for an earlier store to the
   * same place in any page, so columns that all start at one place would slow every loop over them.
   */
  private staggered(from: number, size: number): number {
    if (size < LARGE_BYTES) return from
    this.placeInPage = (this.placeInPage + STAGGER_BYTES) % PAGE_BYTES
    return from + ((this.placeInPage - from) & (PAGE_BYTES - 1))
  }

  private count(size: number): void {
    if (size < LARGE_BYTES) return
    this.largeArrays++
    this.largeBytes += size
  }

  private needsSlab(): boolean {
    return this.largeArrays > MAX_OWN_ARRAYS && this.largeBytes > MAX_OWN_BYTES
  }
}
