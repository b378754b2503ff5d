import type { Tracker } from '../context/scope'
import type { Entities } from '../entity/entities'
import type { UndoLog } from '../errors/undo-log'
import { corrupt } from '../format/bytes'
import { Cursor } from '../query/cursor'
import type { Matches } from '../query/matches'
import { type Entity, Handle, NO_ENTITY } from '../slots/entity'
import type { SlotWatcher } from '../slots/slot-set'
import { type Changes, NO_CHANGES } from './changes'

/** Entities that entered or exited a query. It reports the net difference, so the order of changes cannot matter. */
export class EnterExitTracker implements Changes, Tracker, SlotWatcher {
  /** For each slot touched since the last run, the entity that matched there at that run. */
  private before = new Map<number, Entity>()
  /** For a frame system: the slots that have lost transient data since its last run. */
  private lost = new Set<number>()
  private restoresSeen = 0
  private list = NO_CHANGES
  private listedAt = 0

  constructor(
    private readonly entering: boolean,
    private readonly query: Matches,
    private readonly entities: Entities,
  ) {
    for (const members of query.selection.terms) members.addWatcher(this)
    this.reset()
  }

  get count(): number {
    return this.list.length
  }

  [Symbol.iterator](): Iterator<Entity> {
    if (!this.entering) return this.list[Symbol.iterator]()
    return new Cursor(this.list, this.listedAt, this.query.selection, this.entities)
  }

  touch(slot: number): void {
    if (!this.before.has(slot)) this.before.set(slot, this.matchAt(slot))
  }

  losing(slot: number): void {
    this.touch(slot)
    this.lost.add(slot)
  }

  advance(): void {
    const { restoreCounter } = this.entities.space
    const restored = restoreCounter !== this.restoresSeen
    this.restoresSeen = restoreCounter
    this.list = NO_CHANGES
    if (this.before.size === 0) return
    const list: Entity[] = []
    // An entity that a restore has left without its transient data counts as another.
    for (const [slot, was] of this.differences(restored ? this.lost : undefined)) {
      const entity = this.entering ? this.matchAt(slot) : was
      if (entity) list.push(entity)
    }
    this.list = list
    this.listedAt = this.query.selection.space.time()
    this.before.clear()
    if (this.lost.size > 0) this.lost.clear()
  }

  /** For each slot that differs: the entity that matched there, or the bare slot if none did. */
  save(): number[] {
    return this.differences().map(([slot, was]) => was || slot)
  }

  load(data: unknown): () => void {
    if (data === undefined) return () => this.reset()
    const { capacity } = this.query.selection.space
    const valid = (n: number) => Number.isSafeInteger(n) && n > 0 && (n & Handle.SlotMask) <= capacity
    if (!Array.isArray(data) || !data.every(valid)) corrupt('a list of entered or exited entities is malformed')
    return () => {
      this.before = new Map(data.map((n) => [n & Handle.SlotMask, n > Handle.SlotMask ? n : NO_ENTITY]))
    }
  }

  checkpoint(undo: UndoLog): void {
    const kept = { before: new Map(this.before), lost: new Set(this.lost) }
    undo.push(() => Object.assign(this, kept))
  }

  inherit(old: this): void {
    this.before = old.before
    this.lost = old.lost
    this.restoresSeen = old.restoresSeen
  }

  close(): void {
    for (const members of this.query.selection.terms) members.unwatch(this)
  }

  private reset(): void {
    this.before.clear()
    for (const slot of this.query.slots()) this.before.set(slot, NO_ENTITY)
  }

  private matchAt(slot: number): Entity {
    return this.query.selection.matches(slot) ? this.entities.entityAt(slot) : NO_ENTITY
  }

  private differences(alsoSlots?: ReadonlySet<number>): [number, Entity][] {
    return [...this.before]
      .filter(([slot, was]) => was !== this.matchAt(slot) || alsoSlots?.has(slot))
      .sort((a, b) => a[0] - b[0])
  }
}
