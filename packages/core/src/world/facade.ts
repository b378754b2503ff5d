import type { Inspection, InspectOptions } from '../api/inspection'
import { REPLAY_ACCESS, type ReplayAccess } from '../api/replay-access'
import type { System, SystemRef } from '../api/system'
import type { World } from '../api/world'
import type { AnyComponent, Columns, Component, Schema, Values } from '../component/component'
import type { Part } from '../component/prefab'
import { badArgument, checkFunction } from '../errors/arguments'
import { blame, combine, fail } from '../errors/core-error'
import { checkSynchronous } from '../errors/synchronous'
import type { EventReader, EventType, ReaderOptions } from '../event/event'
import type { FileBytes } from '../format/envelope'
import type { InterpolatedColumns } from '../interpolation/interpolation'
import type { Query } from '../query/query'
import { related } from '../query/related'
import type { Term } from '../query/terms'
import type { Random } from '../random/random'
import type { Resource, ResourceHandle } from '../resource/resource'
import { type Entity, SLOT_MASK, type Slot, type SlotLike } from '../slots/entity'
import type { CustomState } from '../state/custom-state'
import type { Changes } from '../tracking/changes'
import { Engine } from './engine'
import { inspect } from './inspect'

/** Passes each call on to the part that owns it. */
export class EscapementWorld implements World {
  readonly #engine: Engine

  constructor(
    readonly capacity: number,
    seed: number | string,
    components: readonly AnyComponent[],
  ) {
    this.#engine = new Engine(this, capacity, seed, components)
  }

  get [REPLAY_ACCESS](): ReplayAccess {
    return this.#engine.replayAccess
  }

  get tick(): number {
    return this.#engine.phase.tick
  }

  get rerun(): boolean {
    return this.#engine.phase.rerun
  }

  get random(): Random {
    return this.#engine.random
  }

  get bitecs(): object {
    return this.#engine.entities.record.expose()
  }

  spawn(...parts: Part[]): Entity {
    return this.#engine.insertion.spawn(parts)
  }

  spawnMany(count: number, ...parts: Part[]): Entity[] {
    return this.#engine.insertion.spawnMany(count, parts)
  }

  despawn(entity: Entity): void {
    this.#engine.removal.despawn(entity)
  }

  isAlive(entity: Entity): boolean {
    return this.#engine.entities.isAlive(entity)
  }

  slotOf(entity: Entity): Slot {
    return this.#engine.entities.slotOf(entity) as Slot
  }

  entityAt(slot: SlotLike): Entity {
    const { entities } = this.#engine
    if (entities.generations[this.#slot(slot)] <= 0) {
      fail(
        'dead-entity',
        `No entity lives in slot ${slot}. A loop that despawns others should use for…of on the query.`,
      )
    }
    return entities.entityAt(slot)
  }

  add(entity: Entity, ...parts: Part[]): void {
    this.#engine.insertion.add(entity, parts)
  }

  remove(entity: Entity, ...components: AnyComponent[]): void {
    this.#engine.removal.remove(entity, components)
  }

  has(entity: Entity, component: AnyComponent): boolean {
    const { entities, stores } = this.#engine
    return stores.of(component).members.has(entity & SLOT_MASK) && entities.isAlive(entity)
  }

  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S> {
    const { stores, insertion } = this.#engine
    const store = stores.of(component)
    return store.values(insertion.slotHolding(entity, store)) as Values<S>
  }

  set(entity: Entity, component: AnyComponent, values: unknown): void {
    this.#engine.insertion.set(entity, this.#engine.stores.of(component), values)
  }

  columns<S extends Schema>(component: Component<S>): Columns<S> {
    return this.#engine.stores.of(component).byName as Columns<S>
  }

  markChanged(slot: SlotLike, component: AnyComponent): void {
    const { stores, structure } = this.#engine
    const store = stores.of(component)
    if (store.members.has(this.#slot(slot))) structure.touch(store, slot)
  }

  onAdd(component: AnyComponent, hook: (entity: Entity) => void): () => void {
    const { phase, hooks, stores } = this.#engine
    return phase.own(hooks.on('addHooks', stores.of(component), hook))
  }

  onRemove(component: AnyComponent, hook: (entity: Entity) => void): () => void {
    const { phase, hooks, stores } = this.#engine
    return phase.own(hooks.on('removeHooks', stores.of(component), hook))
  }

  resource<T>(resource: Resource<T>): ResourceHandle<T> {
    return this.#engine.resources.handle(resource)
  }

  query(...terms: Term[]): Query {
    return this.#engine.queries.of(terms)
  }

  entered(...terms: Term[]): Changes {
    return this.#engine.trackers.membership('entered', terms)
  }

  exited(...terms: Term[]): Changes {
    return this.#engine.trackers.membership('exited', terms)
  }

  changed(...terms: Term[]): Changes {
    return this.#engine.trackers.changes(terms)
  }

  related(target: Entity, component: AnyComponent, field?: string): Entity[] {
    return related(this.#engine.entities, target, this.#engine.stores.of(component), field)
  }

  addSystem(system: System, extra?: unknown): void {
    // A number is the index that forEach passes.
    if (typeof extra === 'object') fail('invalid-argument', 'addSystem takes one system. Give options to system().')
    this.#engine.schedule.add(system, false)
  }

  replaceSystem(system: System): void {
    this.#engine.schedule.add(system, true)
  }

  removeSystem(system: SystemRef): void {
    this.#engine.schedule.remove(system)
  }

  enableSystem(system: SystemRef): void {
    this.#engine.schedule.setEnabled(system, true)
  }

  disableSystem(system: SystemRef): void {
    this.#engine.schedule.setEnabled(system, false)
  }

  hasSystem(system: SystemRef): boolean {
    return this.#engine.schedule.has(system)
  }

  onDispose(hook: () => void): () => void {
    checkSynchronous('An onDispose hook', hook)
    return this.#engine.phase.owner.add(hook)
  }

  dispose(): void {
    const { phase, snapshots } = this.#engine
    snapshots.requireRest('world.dispose', true)
    const errors = phase.disposers.run()
    if (errors.length > 0) throw blame('hook-failed', 'The world is disposed of, but a teardown threw', combine(errors))
  }

  emit<T>(event: EventType<T>, payload?: unknown): void {
    this.#engine.events.emit(event, payload)
  }

  reader<T>(event: EventType<T>, options: ReaderOptions = {}): EventReader<T> {
    return this.#engine.events.reader(event, options)
  }

  step(stepMs: number): void {
    this.#engine.runner.step(stepMs)
  }

  beginFrame(): void {
    this.#engine.runner.frame('beginFrame', 0, 1)
  }

  frame(deltaMs: number, alpha: number): void {
    this.#engine.runner.frame('frame', deltaMs, alpha)
  }

  onTickStart(hook: (tick: number) => void): () => void {
    return this.#engine.phase.own(this.#engine.runner.tickStart.add(hook))
  }

  onTickEnd(hook: (tick: number) => void): () => void {
    return this.#engine.phase.own(this.#engine.runner.tickEnd.add(hook))
  }

  interpolated<S extends Schema>(component: Component<S>): InterpolatedColumns<S> {
    const { interpolation, stores } = this.#engine
    return interpolation.columns(stores.of(component), this.query(component)) as InterpolatedColumns<S>
  }

  teleport(entity: Entity, component: AnyComponent, values: unknown = {}): void {
    this.set(entity, component, values)
    this.#engine.stores.of(component).teleported?.add(entity & SLOT_MASK)
  }

  hash(): string {
    return this.#engine.snapshots.hash()
  }

  snapshot(): Uint8Array<ArrayBuffer> {
    return this.#engine.snapshots.snapshot()
  }

  restore(snapshot: FileBytes): void {
    this.#engine.snapshots.restore(snapshot)
  }

  onRestore(hook: (tick: number) => void): () => void {
    return this.#engine.phase.own(this.#engine.snapshots.restored.add(hook))
  }

  addState<Held>(name: string, state: CustomState<Held>): () => void {
    return this.#engine.phase.own(this.#engine.customStates.add(name, state))
  }

  inspect(options: InspectOptions = {}): Inspection {
    return inspect(this.#engine, options)
  }

  profile(nowMs: (() => number) | undefined): void {
    if (nowMs !== undefined) checkFunction('The clock of world.profile', nowMs)
    this.#engine.runner.now = nowMs
    for (const entry of this.#engine.schedule.inOrder()) entry.timing = { runs: 0, lastMs: 0, totalMs: 0 }
  }

  #slot(slot: number): number {
    if ((slot & SLOT_MASK) !== slot || slot > this.capacity)
      badArgument('A slot', 'a column index, as world.slotOf gives', slot)
    return slot
  }
}
