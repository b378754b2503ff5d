import { Allocator, paddedLength } from './allocator'
import type { ArrayType } from './array-type'
import type { SuppliedMemory } from './supplied-memory'

/** Changes are stamped in blocks of 2¹⁰ slots, so whoever reads them looks again only where something changed. */
export enum Block {
  Shift = 10,
  Slots = 1024,
  Words = 32,
}

/** The range of slots that all of a world's columns and bitsets cover, and the counters that they share. */
export class SlotSpace {
  /** Length of a column. Slot 0 is never used, as in bitECS. */
  readonly length: number
  readonly blocks: number
  /** Blocks that have ever held an entity. Scans stop here, so they follow use and not capacity. */
  usedBlocks = 1
  /** The clock of all stamps. It goes up with every change to a bitset, and whenever somebody takes the time. */
  changeCounter = 0
  /** Goes up with every restore. */
  restoreCounter = 0
  /** Goes up when a hot swap gives a component more fields. */
  shapeCounter = 0
  /** Identifies the system run in progress; 0 outside systems. */
  systemRunId = 0
  /** Where the columns that users see come from, if they supply it. */
  memory: SuppliedMemory | undefined = undefined
  private readonly allocator: Allocator

  /** `cellBytes` has an entry for each column that is known to be needed. */
  constructor(
    readonly capacity: number,
    cellBytes: readonly number[] = [],
  ) {
    this.length = capacity + 1
    this.allocator = new Allocator(cellBytes.map((bytes) => bytes * this.length))
    this.blocks = (capacity >> Block.Shift) + 1
  }

  /** A zeroed array with a cell for each slot. */
  column<T>(Type: ArrayType<T>): T {
    return this.allocator.column(Type, this.length)
  }

  /** The same, for a component's field. In supplied memory it is padded, so that vector code needs no last odd piece. */
  fieldColumn<T>(Type: ArrayType<T>): T {
    return this.memory ? this.memory.array(Type, paddedLength(this.length)) : this.column(Type)
  }

  /** A zeroed array with a bit for each slot. */
  bitset(): Int32Array {
    return this.allocator.array(Int32Array, this.blocks * Block.Words)
  }

  /** A zeroed array with a cell for each block. */
  perBlock<T>(Type: ArrayType<T>): T {
    return this.allocator.array(Type, this.blocks)
  }

  /** A time that no stamp so far is later than, and that every stamp to come is. */
  now(): number {
    return ++this.changeCounter
  }

  reach(slot: number): void {
    this.usedBlocks = Math.max(this.usedBlocks, (slot >> Block.Shift) + 1)
  }
}
