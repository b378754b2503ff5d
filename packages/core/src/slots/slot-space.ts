import { Allocator, paddedLength } from './allocator'
import type { ArrayType } from './array-type'
import type { SuppliedMemory } from './supplied-memory'

/** Changes are stamped in blocks of 2¹⁰ slots, so whoever reads them looks again only where something changed. */
export enum Block {
  Shift = 10,
  Slots = 1024,
  Words = 32,
  None = -1,
}

/** A set's open block has a stamp that is later than any time taken, so that further changes there need none. */
export interface OpenSet {
  openBlock: number
  nextOpen: OpenSet | undefined
}

/** The range of slots that all of a world's columns and bitsets cover, and the counters that they share. */
export class SlotSpace {
  /** Length of a column. Slot 0 is never used, as in bitECS. */
  readonly length: number
  readonly blocks: number
  /** Blocks that have ever held an entity. Scans stop here, so they follow use and not capacity. */
  usedBlocks = 1
  /** Goes up with every restore. */
  restoreCounter = 0
  /** Goes up when a hot swap gives a component more fields. */
  shapeCounter = 0
  /** Identifies the system run in progress; 0 outside systems. */
  systemRunId = 0
  /** Set for good once there is a remove hook, an entity field or a listener. Until then, V8 compiles their checks away. */
  despawnsAreWatched = false
  /** Where the columns that users see come from, if they supply it. */
  memory: SuppliedMemory | undefined = undefined
  /** The clock of all stamps. */
  private clock = 0
  /** The head of the list of sets that have a block open. */
  private firstOpen: OpenSet | undefined = undefined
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
    this.closeBlocks()
    return this.newStamp()
  }

  /** The same for the stamps of sets alone. It stays as it is until a set changes or somebody calls `now`. */
  time(): number {
    if (this.firstOpen !== undefined) this.closeBlocks()
    return this.clock
  }

  /** False only if no set has changed since `time`. */
  hasMovedSince(time: number): boolean {
    return this.clock !== time
  }

  newStamp(): number {
    return ++this.clock
  }

  /** Later than any time taken so far. The clock stays, so that loops see no change of members in it. */
  get valueStamp(): number {
    return this.clock + 1
  }

  /** The block must just have been stamped. */
  open(set: OpenSet, block: number): void {
    if (set.openBlock === Block.None) {
      set.nextOpen = this.firstOpen
      this.firstOpen = set
    }
    set.openBlock = block
  }

  closeBlocks(): void {
    for (let set = this.firstOpen; set !== undefined; set = set.nextOpen) set.openBlock = Block.None
    this.firstOpen = undefined
  }

  reach(slot: number): void {
    this.usedBlocks = Math.max(this.usedBlocks, (slot >> Block.Shift) + 1)
  }
}
