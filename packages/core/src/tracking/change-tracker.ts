import type { Tracker } from '../context/scope'
import type { Entities } from '../entity/entities'
import { corrupt } from '../format/bytes'
import { Cursor } from '../query/cursor'
import { Matches } from '../query/matches'
import { Selection } from '../query/selection'
import type { Entity } from '../slots/entity'
import { SlotSet } from '../slots/slot-set'
import type { Store } from '../store/store'
import { type Changes, NO_CHANGES } from './changes'

/** Entities whose component was written: a query with one more term, a set of marks that each run empties. */
export class ChangeTracker implements Changes, Tracker {
  private readonly marks: SlotSet
  private readonly marked: Matches
  private clearedAt = 0
  private list = NO_CHANGES

  constructor(
    private readonly store: Store,
    private readonly filter: Selection,
    private readonly entities: Entities,
    fixed: boolean,
  ) {
    const { space, all, none, any } = filter
    this.marks = new SlotSet(space)
    this.marks.assign(store.members.usedBits())
    this.marked = new Matches(store.name, new Selection(space, [this.marks, ...all], none, any), entities)
    store.marks.push(this.marks)
    if (!fixed) store.frameMarks.push(this.marks)
  }

  get count(): number {
    return this.list.length
  }

  [Symbol.iterator](): Iterator<Entity> {
    return new Cursor(this.list, this.clearedAt, this.filter, this.entities)
  }

  advance(): void {
    this.list = this.marks.stamp > this.clearedAt ? this.marked.list() : NO_CHANGES
    this.marks.clearSince(this.clearedAt)
    this.clearedAt = this.filter.space.changeCounter
  }

  /** Marks left on slots that lost the component mean nothing, so they stay out. */
  save(): Int32Array {
    const { bits } = this.store.members
    const words = this.marks.usedBits().map((word, w) => word & bits[w])
    let length = words.length
    while (length > 0 && words[length - 1] === 0) length--
    return words.subarray(0, length)
  }

  load(data: unknown): () => void {
    if (data !== undefined && !(data instanceof Int32Array)) corrupt('a list of changed entities is malformed')
    return () => {
      const members = this.store.members.usedBits()
      this.marks.assign(data ? data.subarray(0, members.length) : members)
    }
  }

  checkpoint(): () => void {
    return this.marks.checkpoint()
  }

  inherit(old: this): void {
    this.marks.assign(old.marks.usedBits())
  }

  close(): void {
    this.store.marks = this.store.marks.filter((marks) => marks !== this.marks)
    this.store.frameMarks = this.store.frameMarks.filter((marks) => marks !== this.marks)
  }
}
