import type { BitecsRecord } from '../bitecs/record'
import type { Row } from '../component/layout'
import type { Journal } from '../context/journal'
import type { Entities } from '../entity/entities'
import type { UndoLog } from '../errors/undo-log'
import { fillCells } from '../format/cells'
import type { Entity } from '../slots/entity'
import type { SlotBatch } from '../slots/slot-batch'
import { Block } from '../slots/slot-space'
import type { Store } from '../store/store'
import type { Stores } from '../store/stores'

/** The entities of a query. */
export interface Selected extends Iterable<Entity> {
  batch(): SlotBatch
}

export interface DespawnListener {
  /** The entity still has its components. */
  despawning(slot: number): void
}

/**
 * The few moves that every change is made of. They check nothing and run no hook, and they keep columns, bitsets,
 * stamps and bitECS in step. Undo closures are made in methods of their own, so the common path allocates nothing.
 * `structure-source.ts` has the same moves as generated code.
 */
export class Structure {
  /** What else is kept by slot, and must let go of one whose entity is despawned. */
  despawnListeners: DespawnListener[] = []
  private readonly record: BitecsRecord
  /** Strings and objects that the running system may still read through `slots()`. */
  private readonly toRelease: [Store, number][] = []

  constructor(
    private readonly entities: Entities,
    private readonly stores: Stores,
    private readonly journal: Journal,
  ) {
    this.record = entities.record
  }

  /** Returns the way to stop. */
  onDespawn(listener: DespawnListener): () => void {
    this.despawnListeners.push(listener)
    this.entities.space.despawnsAreWatched = true
    return () => {
      this.despawnListeners = this.despawnListeners.filter((other) => other !== listener)
    }
  }

  create(): number {
    const slot = this.entities.create()
    if (this.journal.undo !== undefined) this.noteUndo(this.entities.undoCreate, slot)
    return slot
  }

  destroy(slot: number): void {
    this.strip(slot)
    this.entities.destroy(slot)
    if (this.journal.undo !== undefined) this.noteUndo(this.entities.undoDestroy, slot)
  }

  /** Takes everything off a slot that is about to be freed. */
  strip(slot: number): void {
    if (this.despawnListeners.length !== 0) this.announceDespawn(slot)
    this.record.dropComponents(slot, this)
  }

  /** The record calls this for each component of a slot that is stripped. */
  dropped(id: number, slot: number): void {
    const store = this.stores.byId[id]
    if (store !== undefined) this.leave(store, slot)
  }

  /** Gives the component to a slot that lacks it. Data comes first, for the sake of bitECS's observers. */
  attach(store: Store, slot: number, row: Row): void {
    store.write(slot, row)
    this.join(store, slot)
    if (store.changes.written !== undefined || this.journal.undo !== undefined) this.noteAttach(store, slot)
  }

  put(store: Store, slot: number, row: Row): void {
    if (store.members.has(slot)) this.overwrite(store, slot, row)
    else this.attach(store, slot, row)
  }

  join(store: Store, slot: number): void {
    store.members.flip(slot)
    this.record.addComponent(slot, store.membership)
    if (store.holdsReferences) store.size++
  }

  detach(store: Store, slot: number): void {
    this.record.removeComponent(slot, store.membership)
    this.leave(store, slot)
  }

  overwrite(store: Store, slot: number, row: Row): void {
    this.journal.undo?.push(this.undoWrite.bind(this, store, slot, store.row(slot)))
    store.write(slot, row)
    this.touch(store, slot)
  }

  /** Writes one field, and marks a change only if the column then differs. */
  update(store: Store, field: number, slot: number, value: unknown): void {
    this.journal.undo?.push(this.undoWrite.bind(this, store, slot, store.row(slot)))
    const was = store.cell(field, slot)
    store.writeField(field, slot, value)
    if (!Object.is(was, store.cell(field, slot))) this.touch(store, slot)
  }

  /** Marks the component as changed. */
  touch(store: Store, slot: number): void {
    if (this.journal.undo !== undefined) this.keepFlag(store, slot, this.journal.undo)
    store.changes.stampSlot(slot)
  }

  /** Whether nothing could tell changes that are made component by component from those made entity by entity. */
  get mayChangeInBulk(): boolean {
    return this.journal.depth === 0 && this.journal.observer === undefined
  }

  /** `attach` or `overwrite` in bulk, for a row with no entity in it. It writes bitsets a word at a time. */
  attachAll(store: Store, batch: SlotBatch, row: Row): void {
    const { slots } = batch
    const { members, columns, layout, changes } = store
    for (let field = 0; field < columns.length; field++)
      fillCells(layout.types[field], columns[field], batch, row[field])
    if (store.holdsReferences) for (const slot of slots) if (!members.has(slot)) store.size++
    members.setAll(batch, true)
    members.announceWrite()
    this.record.setComponentOfAll(batch, store.membership, true)
    if (changes.written) for (const slot of slots) changes.stampSlot(slot)
  }

  detachAll(store: Store, batch: SlotBatch): void {
    this.leaveAll(store, batch)
    this.record.setComponentOfAll(batch, store.membership, false)
  }

  /** `destroy` in bulk. `stores` are all that any of the slots is in. */
  destroyAll(stores: readonly Store[], batch: SlotBatch): void {
    if (this.despawnListeners.length !== 0) for (const slot of batch.slots) this.announceDespawn(slot)
    for (const store of stores) this.leaveAll(store, batch)
    this.record.dropComponentsOfAll(batch)
    this.entities.destroyMany(batch)
  }

  afterSystem(): void {
    this.entities.freeList.held = 0
    if (this.toRelease.length === 0) return
    for (const [store, slot] of this.toRelease.splice(0)) store.release(slot)
  }

  private leave(store: Store, slot: number): void {
    if (this.journal.undo !== undefined) this.noteLeave(store, slot)
    store.members.flip(slot)
    if (store.holdsAnything) this.letGo(store, slot)
  }

  private leaveAll(store: Store, batch: SlotBatch): void {
    if (!store.holdsAnything) store.members.setAll(batch, false)
    else for (const slot of batch.slots) if (store.members.has(slot)) this.leave(store, slot)
  }

  letGo(store: Store, slot: number): void {
    const { links } = store
    for (let i = 0; i < links.length; i++) links[i].index.point(slot, 0)
    if (!store.holdsReferences) return
    store.size--
    if (this.entities.space.systemRunId === 0) store.release(slot)
    else this.toRelease.push([store, slot])
  }

  announceDespawn(slot: number): void {
    const { despawnListeners } = this
    for (let i = 0; i < despawnListeners.length; i++) despawnListeners[i].despawning(slot)
  }

  private noteUndo(undo: (this: Entities, slot: number) => void, slot: number): void {
    this.journal.undo?.push(undo.bind(this.entities, slot))
  }

  noteAttach(store: Store, slot: number): void {
    if (store.changes.written !== undefined) this.touch(store, slot)
    this.journal.undo?.push(this.detach.bind(this, store, slot))
  }

  private noteLeave(store: Store, slot: number): void {
    this.journal.undo?.push(this.undoLeave.bind(this, store, slot, store.row(slot)))
  }

  private keepFlag({ changes: { written } }: Store, slot: number, undo: UndoLog): void {
    if (written) undo.keep(written.flags, slot)
  }

  private undoWrite(store: Store, slot: number, row: Row): void {
    store.write(slot, row)
    store.changes.stampBlock(slot >> Block.Shift)
  }

  private undoLeave(store: Store, slot: number, row: Row): void {
    store.write(slot, row)
    this.join(store, slot)
  }
}
