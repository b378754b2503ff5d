import type { ArrayType } from '../slots/array-type'
import { corrupt, viewOf } from './bytes'

/** A world's state as named sections of bytes. Hashes, snapshots, deltas and rollback all work on this. */
export type Image = Map<string, Uint8Array>

/** An image, and what its parts keep by reference for a restore into the same world. */
export interface Saved {
  readonly image: Image
  readonly held: Map<string, unknown>
}

/** Every part of the world that holds state implements this and is listed in `State`. */
export interface StatePart {
  /** Equal states must give equal sections, whatever their history. */
  save(out: Capture): void
  /** Checks and decodes without changing anything, and returns the function that makes the change. */
  load(input: Source): () => void
  /**
   * Returns the function that puts the part back as it is now, should a restore fail halfway. It keeps everything, transient
   * data too, and by reference, so it runs none of the user's code and cannot fail.
   */
  checkpoint(): () => void
}

export function inSequence(steps: readonly (() => void)[]): () => void {
  return () => {
    for (const step of steps) step()
  }
}

export class Capture implements Saved {
  readonly image: Image = new Map()
  readonly held = new Map<string, unknown>()

  /**
   * Rollback passes `spare`, an image that nobody needs any more, to have its memory used again. What it gets back is
   * unpacked: only this world will load it, so columns may be copied whole, with whatever lies between their members.
   */
  constructor(private readonly spare?: Image) {}

  get unpacked(): boolean {
    return this.spare !== undefined
  }

  /** A section for the caller to fill completely. */
  array<T>(key: string, Type: ArrayType<T>, length: number): T {
    const size = length * Type.BYTES_PER_ELEMENT
    let buffer = this.spare?.get(key)?.buffer
    if (!buffer || buffer.byteLength < size) buffer = new ArrayBuffer(this.spare ? size + (size >> 3) : size)
    this.image.set(key, new Uint8Array(buffer, 0, size))
    return new Type(buffer, 0, length)
  }
}

export class Source {
  /** What no part has claimed yet. */
  readonly rest: Image

  constructor(
    readonly saved: Saved,
    /** True when this world made the image and it has been nowhere else, so the slower checks can be skipped. */
    readonly trusted: boolean,
  ) {
    this.rest = new Map(saved.image)
  }

  take(key: string): Uint8Array | undefined {
    this.rest.delete(key)
    return this.saved.image.get(key)
  }

  array<T>(key: string, Type: ArrayType<T>): T {
    return viewOf(Type, this.take(key) ?? corrupt(`it has no "${key}" section`))
  }
}
