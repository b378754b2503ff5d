import type { NumberArray } from '../kernel/types'

/** Where a kernel is, and what to do if it breaks the rule. */
export interface Watch {
  /** The slot that it was given. */
  slot: number
  breach(what: string): never
}

const bytesOf = (array: NumberArray) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength)

/** One array of a checked run: its contents before the run, and who read and wrote which cell. */
export class WatchedArray {
  private readonly before: NumberArray
  private readonly written = new Set<number>()
  /** For each cell that was read for another slot, one such slot. */
  private readonly readers = new Map<number, number>()

  constructor(
    readonly name: string,
    readonly array: NumberArray,
    readonly writable: boolean,
  ) {
    this.before = array.slice()
  }

  /** A stand-in that sees each use of an index. Methods work on the array itself, and are caught by their effects. */
  proxy(watch: Watch): NumberArray {
    const { name, writable, written, readers } = this
    return new Proxy(this.array, {
      get(array, key) {
        const value = Reflect.get(array, key)
        if (typeof value === 'function') return key === 'constructor' ? value : value.bind(array)
        const index = writable && typeof key === 'string' ? Number(key) : Number.NaN
        if (index >= 0 && index !== watch.slot) readers.set(index, watch.slot)
        return value
      },
      set(array, key, value) {
        const cell = `${name}[${String(key)}]`
        if (!writable) watch.breach(`wrote ${cell}, which it may only read`)
        if (key !== String(watch.slot)) watch.breach(`wrote ${cell} while it worked on slot ${watch.slot}`)
        written.add(watch.slot)
        return Reflect.set(array, key, value)
      },
    })
  }

  /** A cell that was written for its own slot and read for another. */
  sharedCell(): { cell: number; reader: number } | undefined {
    for (const [cell, reader] of this.readers) if (this.written.has(cell)) return { cell, reader }
    return undefined
  }

  /** The first cell that differs from `other` and is not excused, or -1. */
  firstDifference(other = this.before, excused?: ReadonlySet<number>): number {
    const { array } = this
    for (let i = 0; i < array.length; i++) if (!Object.is(array[i], other[i]) && !excused?.has(i)) return i
    return -1
  }

  undo(): void {
    bytesOf(this.array).set(bytesOf(this.before))
  }
}
