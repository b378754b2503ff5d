import type { Entities } from '../entity/entities'
import type { Entity, Slot } from '../slots/entity'
import { batchOf, type SlotBatch } from '../slots/slot-batch'
import type { SlotSet } from '../slots/slot-set'
import { Block } from '../slots/slot-space'
import type { ReverseIndex } from '../store/reverse-index'
import { BufferReuse } from './buffer-reuse'
import { Cursor } from './cursor'
import { PairList } from './pair-list'
import { parentsFirst } from './parents-first'
import type { Selection } from './selection'

/** Ranges save finding each slot in its word, but each costs a call. */
const MIN_MEAN_RANGE = 64

/** The slots that match some terms, in each form that a loop may want. Queries that differ only in their records share one. */
export class Matches {
  private readonly slotReuse = new BufferReuse()
  /** A plain array, which V8 loops over faster than a typed one. */
  private slotList: Slot[] = []
  private readonly rangeList: PairList
  private readonly wordList: PairList
  private listed: readonly Entity[] = []
  private listedAt = -1
  private listedVersion = -1
  private published: { from: readonly Entity[]; array: readonly Entity[] } | undefined = undefined
  private longRanges = false
  private rangesCountedAt = -1
  private firstSlot = 0
  private firstAt = -1

  constructor(
    /** The terms as they would be written, in a fixed order. */
    readonly terms: string,
    readonly selection: Selection,
    private readonly entities: Entities,
  ) {
    const writeRanges = (out?: Int32Array) => selection.writeRanges(out)
    this.rangeList = new PairList(selection, writeRanges, writeRanges)
    this.wordList = new PairList(
      selection,
      () => 2 * Math.min(selection.count, selection.space.usedBlocks * Block.Words + 1),
      (out) => selection.writeWords(out),
    )
  }

  get count(): number {
    this.selection.refresh()
    return this.selection.count
  }

  /** Whether a loop does better over `ranges` than over `words`. */
  get hasLongRanges(): boolean {
    const { selection, count } = this
    if (this.rangesCountedAt !== selection.version) {
      const most = (2 * count) / MIN_MEAN_RANGE
      this.longRanges = selection.writeRanges(undefined, most) <= most
      this.rangesCountedAt = selection.version
    }
    return this.longRanges
  }

  has(entity: Entity): boolean {
    return this.entities.isAlive(entity) && this.selection.matches(this.entities.slotOf(entity))
  }

  first(): Entity | undefined {
    const { selection } = this
    if (this.count === 0) return undefined
    if (this.firstAt !== selection.version) {
      this.firstSlot = selection.firstSlot()
      this.firstAt = selection.version
    }
    return this.entities.entityAt(this.firstSlot)
  }

  toArray(): readonly Entity[] {
    const list = this.list()
    const old = this.published
    if (old?.from === list) return old.array
    const same = old?.array.length === list.length && list.every((entity, i) => entity === old.array[i])
    this.published = { from: list, array: same ? old.array : Object.freeze([...list]) }
    return this.published.array
  }

  slots(): readonly Slot[] {
    const { selection, slotReuse } = this
    const { systemRunId } = selection.space
    selection.refresh()
    if (slotReuse.version !== selection.version) {
      if (!slotReuse.advance(selection.version, systemRunId)) this.slotList = []
      selection.writeSlots(this.slotList)
    }
    slotReuse.markRead(systemRunId)
    return this.slotList
  }

  ranges(): Int32Array {
    return this.rangeList.read()
  }

  /** Pairs of a word's index and its bits, none of them 0. The first match has a pair to itself. */
  words(): Int32Array {
    return this.wordList.read()
  }

  batch(): SlotBatch {
    return batchOf(this.slots(), this.words())
  }

  parentsFirst(parents: ReverseIndex): Iterable<Entity> {
    const list = this.entities.at(parentsFirst(this.slots(), this.selection, parents))
    const listedAt = this.selection.space.time()
    return { [Symbol.iterator]: () => new Cursor(list, listedAt, this.selection, this.entities) }
  }

  [Symbol.iterator](): Iterator<Entity> {
    return new Cursor(this.list(), this.selection.space.time(), this.selection, this.entities)
  }

  /** A new array whenever it may differ, so a loop can hold it for as long as it likes. `marks` is a term that is no component. */
  list(marks?: SlotSet): readonly Entity[] {
    const { selection } = this
    const { terms } = selection
    selection.refresh()
    let stale = this.listedVersion !== selection.version
    // The version is not enough: a slot can pass to a new entity and leave the bits as they were.
    for (let t = 0; t < terms.length; t++) stale ||= terms[t].stamp > this.listedAt && terms[t] !== marks
    if (stale) {
      this.listed = this.entities.at(this.slots())
      this.listedAt = selection.space.time()
      this.listedVersion = selection.version
    }
    return this.listed
  }
}
