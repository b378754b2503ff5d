import type { Phase } from '../context/phase'
import type { Tracker } from '../context/scope'
import type { Entities } from '../entity/entities'
import type { UndoLog } from '../errors/undo-log'
import { corrupt } from '../format/bytes'
import { differingMembers, type Pages } from '../format/pages'
import { Cursor } from '../query/cursor'
import { Matches } from '../query/matches'
import { Selection } from '../query/selection'
import type { Entity } from '../slots/entity'
import { SlotSet } from '../slots/slot-set'
import { Block } from '../slots/slot-space'
import type { Store } from '../store/store'
import { type Changes, NO_CHANGES } from './changes'

/**
 * Entities whose component was written: a query with one more term, a set of marks that each run empties. The marks come
 * from the component's record: from the slots that it saw written, and from comparing its pages.
 */
export class ChangeTracker implements Changes, Tracker {
  private readonly marks: SlotSet
  private readonly marked: Matches
  private clearedAt = 0
  private readonly stopFollowing: () => void
  /** The pages as they were last compared. Absent while every write has a stamp. */
  private compared: Pages | undefined = undefined
  private list = NO_CHANGES

  constructor(
    private readonly store: Store,
    private readonly filter: Selection,
    private readonly entities: Entities,
    private readonly fixed: boolean,
    private readonly phase: Phase,
  ) {
    const { space, all, none, any } = filter
    const { changes, members } = store
    this.marks = new SlotSet(space)
    this.marked = new Matches(store.name, new Selection(space, [this.marks, ...all], none, any), entities)
    this.stopFollowing = changes.followSlots(this.marks)
    this.startFrom(members.usedBits(), changes.needsComparing ? changes.takeEncodedPages(fixed) : undefined)
    changes.comparers.add(this)
  }

  get count(): number {
    return this.list.length
  }

  [Symbol.iterator](): Iterator<Entity> {
    return new Cursor(this.list, this.clearedAt, this.filter, this.entities)
  }

  startComparing(): void {
    this.compared ??= this.store.changes.takePages()
  }

  /**
   * A value that is written and then written back counts only if this ran in between. So within a tick it runs at fixed
   * moments alone, and not whenever a tool looks.
   */
  compare(): void {
    const { compared, store } = this
    if (!compared) return
    const marking = !(this.fixed && this.phase.stampedChangesOnly)
    const pages = store.changes.takeEncodedPages(this.fixed)
    this.compared = pages
    for (let block = 0; marking && pages !== compared && block < pages.length; block++) {
      const page = pages[block]
      if (!page || page === compared[block]) continue
      // Frames write transient fields, and must not reach a tick that way.
      this.marks.addWords(differingMembers(store.layout, compared[block], page, !this.fixed), block * Block.Words)
    }
  }

  advance(): void {
    this.compare()
    this.store.changes.passOnSlots()
    this.list = this.marks.stamp > this.clearedAt ? this.marked.list(this.marks) : NO_CHANGES
    this.clear()
  }

  save(): Int32Array {
    if (!this.phase.inTick) this.compare()
    return this.pending()
  }

  load(data: unknown): () => void {
    if (data !== undefined && !(data instanceof Int32Array)) corrupt('a list of changed entities is malformed')
    return () => {
      const bits = this.store.members.usedBits()
      this.startFrom(data?.subarray(0, bits.length) ?? bits, undefined)
    }
  }

  checkpoint(undo: UndoLog): void {
    undo.push(this.startFrom.bind(this, this.pending(), this.compared))
  }

  inherit(old: this): void {
    this.startFrom(old.pending(), old.compared)
  }

  close(): void {
    this.store.changes.comparers.delete(this)
    this.stopFollowing()
  }

  private startFrom(marks: Int32Array, compared: Pages | undefined): void {
    const { changes } = this.store
    changes.passOnSlots()
    this.clear()
    this.marks.addWords(marks)
    this.compared = compared ?? (changes.needsComparing ? changes.takePages() : undefined)
  }

  private clear(): void {
    this.marks.clearSince(this.clearedAt)
    this.clearedAt = this.filter.space.time()
  }

  /** The marks, up to the last. Those left on slots that lost the component mean nothing, so they stay out. */
  private pending(): Int32Array {
    this.store.changes.passOnSlots()
    const { marks, store } = this
    let blocks = marks.space.usedBlocks
    while (blocks > 0 && marks.stamps[blocks - 1] <= this.clearedAt) blocks--
    const words = marks.bits.slice(0, blocks * Block.Words)
    let length = 0
    for (let w = 0; w < words.length; w++) {
      words[w] &= store.members.bits[w]
      if (words[w] !== 0) length = w + 1
    }
    return words.subarray(0, length)
  }
}
