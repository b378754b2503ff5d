import type { BitecsRecord } from '../bitecs/record'
import type { Row } from '../component/layout'
import type { Journal } from '../context/journal'
import type { Entities } from '../entity/entities'
import type { Store } from '../store/store'
import type { Stores } from '../store/stores'

/**
 * The few moves that every change is made of. They check nothing and run no hook, and they keep columns, bitsets and
 * bitECS in step. Undo closures are made in methods of their own, so the common path allocates nothing.
 */
export class Structure {
  /** What else is kept by slot, and must let go of one whose entity is despawned. */
  readonly despawnListeners: { despawning(slot: number): void }[] = []
  /** Told just before a slot loses transient data that no restore will give back. */
  readonly lossListeners = new Set<{ losing(slot: number): void }>()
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

  create(): number {
    const slot = this.entities.create()
    this.journal.undo?.push(this.entities.undoCreate.bind(this.entities, slot))
    return slot
  }

  destroy(slot: number): void {
    this.record.dropComponents(slot, this)
    const { despawnListeners } = this
    for (let i = 0; i < despawnListeners.length; i++) despawnListeners[i].despawning(slot)
    this.entities.destroy(slot)
    this.journal.undo?.push(this.entities.undoDestroy.bind(this.entities, slot))
  }

  /** The record calls this for each component of a slot that is about to be freed. */
  dropped(id: number, slot: number): void {
    const store = this.stores.byId[id]
    if (store !== undefined) this.leave(store, slot, true)
  }

  /** Whether a restore may replace the store's members all at once, as nothing needs to hear of each slot. */
  restoresWhole(store: Store): boolean {
    const { members, links, holdsReferences, layout } = store
    const heard = this.journal.observer !== undefined || members.watchers.length > 0
    return !heard && links.length === 0 && !holdsReferences && !layout.transient
  }

  /** Takes the components off a slot that a restore frees, except for the stores that are about to be replaced whole. */
  stripperForRestore(): (slot: number) => void {
    if (this.journal.observer) return (slot) => this.record.dropComponents(slot, this)
    const stores = this.stores.byId.filter((store) => store && !this.restoresWhole(store)) as Store[]
    return (slot) => {
      for (const store of stores) if (store.members.has(slot)) this.detach(store, slot, true)
    }
  }

  /** Gives the component to a slot that lacks it. Data comes first, for the sake of bitECS's observers. */
  attach(store: Store, slot: number, row: Row): void {
    store.write(slot, row)
    this.join(store, slot)
    this.touch(store, slot)
    this.journal.undo?.push(this.detach.bind(this, store, slot))
  }

  join(store: Store, slot: number): void {
    store.members.flip(slot)
    this.record.addComponent(slot, store.membership)
    store.teleported?.add(slot)
    if (store.holdsReferences) store.size++
  }

  detach(store: Store, slot: number, despawning = false): void {
    this.record.removeComponent(slot, store.membership)
    this.leave(store, slot, despawning)
  }

  overwrite(store: Store, slot: number, row: Row): void {
    this.journal.undo?.push(store.write.bind(store, slot, store.row(slot)))
    store.write(slot, row)
    this.touch(store, slot)
  }

  /** Writes one field, and marks a change only if the column then differs. */
  update(store: Store, field: number, slot: number, value: unknown): void {
    this.journal.undo?.push(store.write.bind(store, slot, store.row(slot)))
    const was = store.marks.length > 0 ? store.cell(field, slot) : undefined
    store.writeField(field, slot, value)
    if (store.marks.length > 0 && !Object.is(was, store.cell(field, slot))) this.touch(store, slot)
  }

  /** Marks the component as changed. */
  touch(store: Store, slot: number): void {
    const { marks } = store
    for (let i = 0; i < marks.length; i++) {
      if (marks[i].has(slot)) continue
      marks[i].flip(slot)
      this.journal.undo?.push(marks[i].flip.bind(marks[i], slot))
    }
  }

  afterSystem(): void {
    this.entities.held = 0
    if (this.toRelease.length === 0) return
    for (const [store, slot] of this.toRelease.splice(0)) store.release(slot)
  }

  private leave(store: Store, slot: number, despawning: boolean): void {
    // Whoever takes a transient component off on purpose knows of it.
    if (store.holdsTransientData && (despawning || !store.layout.transient)) this.announceLoss(slot)
    this.journal.undo?.push(this.undoLeave.bind(this, store, slot, store.row(slot)))
    store.members.flip(slot)
    const { links } = store
    for (let i = 0; i < links.length; i++) links[i].index.point(slot, 0)
    if (!store.holdsReferences) return
    store.size--
    if (this.entities.space.systemRunId === 0) store.release(slot)
    else this.toRelease.push([store, slot])
  }

  private announceLoss(slot: number): void {
    for (const listener of this.lossListeners) listener.losing(slot)
  }

  private undoLeave(store: Store, slot: number, row: Row): void {
    store.write(slot, row)
    this.join(store, slot)
  }
}
