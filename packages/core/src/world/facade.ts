import type { Inspection, InspectOptions } from '../api/inspection'
import type { System, SystemRef } from '../api/system'
import type { World } from '../api/world'
import type { AnyComponent, Columns, Component, Schema, Values } from '../component/component'
import type { Part } from '../component/prefab'
import type { Links, Relation } from '../component/relation-types'
import { badArgument, checkFunction } from '../errors/arguments'
import { blame, combine, fail } from '../errors/core-error'
import { checkSynchronous } from '../errors/synchronous'
import type { EventReader, EventType, ReaderOptions } from '../event/event'
import type { FileBytes } from '../format/envelope'
import type { InterpolatedColumns } from '../interpolation/interpolation'
import type { Query } from '../query/query'
import { entityFields, related } from '../query/related'
import { isWrapped, type ReadAccess, type RecordsOf, type Term } from '../query/terms'
import type { Random } from '../random/random'
import type { Resource, ResourceHandle } from '../resource/resource'
import { type Entity, Handle, type Slot, type SlotLike } from '../slots/entity'
import { asSection, type CustomState, checkState } from '../state/custom-state'
import type { Changes } from '../tracking/changes'
import { trackChanges, trackMembers } from '../tracking/trackers'
import { ENGINE } from './access'
import { bitecsHost } from './bitecs-host'
import { Engine, type Settings } from './engine'
import { inspect } from './inspect'
import { allowProxies, unwrap } from './proxies'

let engineOf: (world: EscapementWorld) => Engine
const engineBehind = (proxy: EscapementWorld) => engineOf(unwrap(proxy))
/** How a field's initializer, which sees no arguments, gets the settings. */
const pending: Settings[] = []

/** Passes each call on to the part that owns it. */
export class EscapementWorld implements World {
  // V8 compiles a world's parts into a system only if this field is never assigned, and `engineOf` is no longer than it is.
  readonly #engine: Engine = new Engine(this, pending.pop() as Settings)
  readonly capacity: number
  readonly generateCode: boolean

  static {
    engineOf = (world) => (#engine in world ? world.#engine : engineBehind(world))
  }

  static create(settings: Settings): EscapementWorld {
    pending.push(settings)
    return new EscapementWorld()
  }

  private constructor() {
    this.capacity = this.#engine.space.capacity
    this.generateCode = this.#engine.generateCode
    allowProxies(this)
  }

  [ENGINE](): Engine {
    return engineOf(this)
  }

  get tick(): number {
    return engineOf(this).phase.tick
  }

  get rerun(): boolean {
    return engineOf(this).phase.rerun
  }

  get random(): Random {
    return engineOf(this).random
  }

  get bitecs(): object {
    const { entities } = engineOf(this)
    return entities.record.expose(bitecsHost(unwrap(this), entities))
  }

  // These try generated code first, right here, so that V8 inlines all up to that call into a system. Then it makes no
  // array of the arguments, which is why they are spread, and no number for a handle that nobody keeps.
  spawn(...parts: Part[]): Entity {
    const engine = engineOf(this)
    const accessors = parts.length === 1 ? engine.stores.accessorsOf(parts[0]) : undefined
    const slot = accessors === undefined ? 0 : accessors.spawn(parts[0])
    return slot !== 0 ? engine.entities.entityAt(slot) : engine.insertion.spawn(...parts)
  }

  spawnMany(count: number, ...parts: Part[]): Entity[] {
    return engineOf(this).insertion.spawnMany(count, parts)
  }

  despawn(entity: Entity): void {
    const engine = engineOf(this)
    if (engine.entities.isAlive(entity) && engine.fastPaths.despawn?.(entity & Handle.SlotMask) === true) return
    engine.removal.despawn(entity)
  }

  isAlive(entity: Entity): boolean {
    return engineOf(this).entities.isAlive(entity)
  }

  slotOf(entity: Entity): Slot {
    return engineOf(this).entities.slotOf(entity) as Slot
  }

  entityAt(slot: SlotLike): Entity {
    const { entities } = engineOf(this)
    if (!((slot & Handle.SlotMask) === slot && entities.generations[slot] > 0)) refuseEmptySlot(this, slot)
    return entities.entityAt(slot)
  }

  add(entity: Entity, ...parts: Part[]): void {
    const engine = engineOf(this)
    const accessors = parts.length === 1 ? engine.stores.accessorsOf(parts[0]) : undefined
    if (accessors !== undefined && accessors.add(entity, parts[0]) === true) return
    engine.insertion.add(entity, ...parts)
  }

  remove(entity: Entity, ...components: AnyComponent[]): void {
    const engine = engineOf(this)
    const isOne = components.length === 1 && typeof components[0] === 'function'
    const accessors = isOne ? engine.stores.accessorsOf(components[0]) : undefined
    if (accessors !== undefined && accessors.remove(entity) === true) return
    engine.removal.remove(entity, ...components)
  }

  has(entity: Entity, component: AnyComponent): boolean {
    const { entities, stores } = engineOf(this)
    return stores.of(component).members.has(entity & Handle.SlotMask) && entities.isAlive(entity)
  }

  // One call serves generated and plain code. With a call of its own, V8 would inline the plain code, and then not these.
  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S> {
    const { stores, values } = engineOf(this)
    const store = stores.of(component)
    return ((store.accessors ?? values).get(entity, store) ?? values.refuseMissing(entity, store)) as Values<S>
  }

  tryGet<S extends Schema>(entity: Entity | undefined, component: Component<S>): Values<S> | undefined {
    const { stores, values } = engineOf(this)
    const store = stores.of(component)
    return (store.accessors ?? values).get(entity as Entity, store) as Values<S> | undefined
  }

  set(entity: Entity, component: AnyComponent, values: unknown): void {
    const engine = engineOf(this)
    const store = engine.stores.of(component)
    ;(store.accessors ?? engine.values).set(entity, store, values)
  }

  columns<S extends Schema>(term: Component<S> | ReadAccess<S>): Columns<S> {
    const readOnly = isWrapped(term) && term.operator === 'read'
    const { stores, audit } = engineOf(this)
    const store = stores.of(readOnly ? term.components[0] : (term as Component<S>))
    if (readOnly) store.changes.lend()
    else {
      store.changes.handOut()
      audit.handingColumns(store)
    }
    return store.byName as Columns<S>
  }

  markChanged(slot: SlotLike, component: AnyComponent): void {
    const { stores, structure, phase } = engineOf(this)
    const store = stores.of(component)
    if (!store.layout.transient) phase.checkMayChange('component ', store.name)
    if (store.members.has(checkSlot(this, slot))) structure.touch(store, slot)
  }

  onAdd(component: AnyComponent, hook: (entity: Entity) => void): () => void {
    const { phase, hooks, stores } = engineOf(this)
    return phase.own(hooks.on('addHooks', stores.of(component), hook))
  }

  onRemove(component: AnyComponent, hook: (entity: Entity) => void): () => void {
    const { phase, hooks, stores } = engineOf(this)
    return phase.own(hooks.on('removeHooks', stores.of(component), hook))
  }

  resource<T>(resource: Resource<T>): ResourceHandle<T> {
    const { resources, audit } = engineOf(this)
    const handle = resources.handle(resource)
    if (resource.codec) audit.handingResource(resource.name)
    return handle
  }

  query<const Terms extends readonly Term[]>(...terms: Terms): Query<RecordsOf<Terms>> {
    return engineOf(this).query(terms) as unknown as Query<RecordsOf<Terms>>
  }

  entered(...terms: Term[]): Changes {
    return trackMembers(engineOf(this), 'entered', terms)
  }

  exited(...terms: Term[]): Changes {
    return trackMembers(engineOf(this), 'exited', terms)
  }

  changed(...terms: Term[]): Changes {
    return trackChanges(engineOf(this), terms)
  }

  related(target: Entity, component: AnyComponent, field?: string): Entity[] {
    return related(
      engineOf(this).entities,
      target,
      entityFields('world.related', engineOf(this).stores.of(component), field),
    )
  }

  relation<S extends Schema>(relation: Relation<S>): Links<S> {
    return engineOf(this).relations.of(relation) as Links<S>
  }

  addSystem(system: System, extra?: unknown): void {
    // A number is the index that forEach passes.
    if (typeof extra === 'object') fail('invalid-argument', 'addSystem takes one system. Give options to system().')
    checkSchedulable(engineOf(this))
    engineOf(this).schedule.add(system, false)
  }

  replaceSystem(system: System): void {
    checkSchedulable(engineOf(this))
    engineOf(this).schedule.add(system, true)
  }

  removeSystem(system: SystemRef): void {
    checkSchedulable(engineOf(this))
    engineOf(this).schedule.remove(system)
  }

  enableSystem(system: SystemRef): void {
    engineOf(this).schedule.setEnabled(system, true)
  }

  disableSystem(system: SystemRef): void {
    engineOf(this).schedule.setEnabled(system, false)
  }

  hasSystem(system: SystemRef): boolean {
    return engineOf(this).schedule.has(system)
  }

  onDispose(hook: () => void): () => void {
    checkSynchronous('An onDispose hook', hook)
    return engineOf(this).phase.owner.add(hook)
  }

  dispose(): void {
    const { phase, state } = engineOf(this)
    state.requireRest('world.dispose', true)
    const errors = phase.disposers.run()
    if (errors.length > 0) throw blame('hook-failed', 'The world is disposed of, but a teardown threw', combine(errors))
  }

  emit<T>(event: EventType<T>, payload?: unknown): void {
    engineOf(this).events.emit(event, payload)
  }

  reader<T>(event: EventType<T>, options: ReaderOptions<T> = {}): EventReader<T> {
    return engineOf(this).events.reader(event, options)
  }

  step(stepMs: number): void {
    const { runner } = engineOf(this)
    ;(runner.playback ?? runner).step(stepMs)
  }

  beginFrame(): void {
    engineOf(this).runner.frame('beginFrame', 0, 1)
  }

  frame(deltaMs: number, alpha: number): void {
    engineOf(this).runner.frame('frame', deltaMs, alpha)
  }

  onTickStart(hook: (tick: number) => void): () => void {
    return engineOf(this).phase.own(engineOf(this).runner.tickStart.add(hook))
  }

  onTickEnd(hook: (tick: number) => void): () => void {
    return engineOf(this).phase.own(engineOf(this).runner.tickEnd.add(hook))
  }

  onFrameStart(hook: () => void): () => void {
    return engineOf(this).phase.own(engineOf(this).runner.frameStart.add(hook))
  }

  onFrameEnd(hook: () => void): () => void {
    return engineOf(this).phase.own(engineOf(this).runner.frameEnd.add(hook))
  }

  interpolated<S extends Schema>(component: Component<S>): InterpolatedColumns<S> {
    return engineOf(this).interpolation(component).byName as InterpolatedColumns<S>
  }

  teleport(entity: Entity, component: AnyComponent, values: unknown = {}): void {
    this.set(entity, component, values)
    const { interpolations, stores, teleported } = engineOf(this)
    const store = stores.of(component)
    interpolations.get(store)?.touch(entity & Handle.SlotMask)
    for (const listener of teleported) listener(entity, store)
  }

  hash(): string {
    return engineOf(this).state.hash()
  }

  snapshot(): Uint8Array<ArrayBuffer> {
    return engineOf(this).state.snapshot()
  }

  restore(snapshot: FileBytes): void {
    engineOf(this).state.restore(snapshot)
  }

  onRestore(hook: (tick: number) => void): () => void {
    return engineOf(this).phase.own(engineOf(this).state.restored.add(hook))
  }

  addState<Held>(name: string, state: CustomState<Held>): () => void {
    checkState(name, state)
    return engineOf(this).customStates.add(name, asSection(state))
  }

  inspect(options: InspectOptions = {}): Inspection {
    return inspect(engineOf(this), options)
  }

  profile(nowMs: (() => number) | undefined): void {
    if (nowMs !== undefined) checkFunction('The clock of world.profile', nowMs)
    engineOf(this).runner.now = nowMs
    for (const entry of engineOf(this).schedule.inOrder()) entry.timing = { runs: 0, lastMs: 0, totalMs: 0 }
  }
}

function checkSlot({ capacity }: World, slot: number): number {
  if ((slot & Handle.SlotMask) !== slot || slot > capacity)
    badArgument('A slot', 'a column index, as world.slotOf gives', slot)
  return slot
}

function refuseEmptySlot(world: World, slot: number): never {
  checkSlot(world, slot)
  fail('dead-entity', `No entity lives in slot ${slot}. A loop that despawns others should use for…of on the query.`)
}

/** Systems are code and not state, so a rewind would not take such a change back. */
function checkSchedulable({ phase }: Engine): void {
  if (!phase.inTick || phase.firstKeptTick > phase.tick) return
  fail(
    'direct-change',
    'A tick that a rollback may run again cannot add, replace or remove a system. Use enableSystem and disableSystem.',
  )
}
