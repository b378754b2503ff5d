import type { AnyComponent, Columns, Component, Schema, Values } from '../component/component'
import type { Part } from '../component/prefab'
import type { EventReader, EventType, ReaderOptions } from '../event/event'
import type { InterpolatedColumns } from '../interpolation/interpolation'
import type { Query } from '../query/query'
import type { Term } from '../query/terms'
import type { Random } from '../random/random'
import type { Resource, ResourceHandle } from '../resource/resource'
import type { Entity, Slot, SlotLike } from '../slots/entity'
import type { CustomState } from '../state/custom-state'
import type { Changes } from '../tracking/changes'
import type { Inspection, InspectOptions } from './inspection'
import type { System, SystemRef } from './system'

/**
 * Entities, their data and the systems that act on them. A world has no clock: hand it to `createLoop`, or call
 * {@link World.step} yourself. Changes take effect at once, and a call that is refused changes nothing.
 *
 * Each `on…` method returns a function that cancels the hook. One made in a system's set-up goes with that system.
 */
export interface World {
  /** The number of finished ticks. */
  readonly tick: number
  /** True while a rollback runs a tick again. */
  readonly rerun: boolean
  /** The most entities that it can hold at once. */
  readonly capacity: number
  /** Seeded random numbers, part of the state. */
  readonly random: Random
  /**
   * The bitECS world underneath, where an entity id is our slot. Once it has been read, spawning, despawning, adding and
   * removing go through bitECS's functions and run at about its speed.
   */
  readonly bitecs: object

  /** Makes an entity. @category Entities */
  spawn(...parts: Part[]): Entity
  /** Makes `count` entities from the same parts: all of them, or none if there is no room. @category Entities */
  spawnMany(count: number, ...parts: Part[]): Entity[]
  /** Ends an entity, and applies the fate of each field that points at it. The dead are ignored. @category Entities */
  despawn(entity: Entity): void
  /** Whether it has been spawned and not despawned. @category Entities */
  isAlive(entity: Entity): boolean
  /** A living entity's index in the columns. @category Entities */
  slotOf(entity: Entity): Slot
  /** The entity that lives in a slot. Throws if none does. @category Entities */
  entityAt(slot: SlotLike): Entity

  /** Gives a living entity components. Every field is written, even of one that it has already. @category Components */
  add(entity: Entity, ...parts: Part[]): void
  /** Takes components off. Absent ones, and dead entities, are ignored. @category Components */
  remove(entity: Entity, ...components: AnyComponent[]): void
  /** Whether the entity is alive and has the component. @category Components */
  has(entity: Entity, component: AnyComponent): boolean
  /** A copy of the entity's values. Throws if it is dead or lacks the component. @category Components */
  get<S extends Schema>(entity: Entity, component: Component<S>): Readonly<Values<S>>
  /** Writes the given fields and marks a change. Throws if it is dead or lacks the component. @category Components */
  set<S extends Schema>(entity: Entity, component: Component<S>, values: NoInfer<Partial<Values<S>>>): void
  /** The component's columns, valid for the life of the world. Writes to them are not checked. @category Components */
  columns<S extends Schema>(component: Component<S>): Columns<S>
  /** Tells {@link World.changed} of a write to the columns. @category Components */
  markChanged(slot: SlotLike, component: AnyComponent): void
  /** Calls `hook` after an entity gains the component, with all of that call's data in place. @category Components */
  onAdd(component: AnyComponent, hook: (entity: Entity) => void): () => void
  /** Calls `hook` before an entity loses the component or is despawned, with its data readable. @category Components */
  onRemove(component: AnyComponent, hook: (entity: Entity) => void): () => void
  /** The handle to this world's value of a resource, which is made on first use. @category Components */
  resource<T>(resource: Resource<T>): ResourceHandle<T>

  /** The entities that match all terms; with no terms, every entity. @category Queries */
  query(...terms: Term[]): Query
  /** Entities that have come to match since this system last ran. Call it in the set-up. @category Queries */
  entered(...terms: Term[]): Changes
  /** Entities that matched when this system last ran, and now do not or are dead. Call it in the set-up. @category Queries */
  exited(...terms: Term[]): Changes
  /**
   * Entities that match `terms` and whose `component` was added, set or marked since this system last ran. Call it in
   * the set-up.
   *
   * @category Queries
   */
  changed(component: AnyComponent, ...terms: Term[]): Changes
  /** The entities whose `component` points at `target`, through one field or through any, by slot. @category Queries */
  related<S extends Schema>(target: Entity, component: Component<S>, field?: keyof S & string): Entity[]

  /** Sets a system up and schedules it. Asked for by a running system, it happens after that tick. @category Systems */
  addSystem(system: System): void
  /**
   * Swaps in a system of the same name, for hot reload. It keeps the old one's place and its unread events and changes.
   * The old one is torn down after the new set-up succeeds.
   *
   * @category Systems
   */
  replaceSystem(system: System): void
  /** Tears a system down and takes it out. @category Systems */
  removeSystem(system: SystemRef): void
  /** Lets a disabled system run again. @category Systems */
  enableSystem(system: SystemRef): void
  /** Skips a system from the next tick on. Its events and changes wait for it. @category Systems */
  disableSystem(system: SystemRef): void
  /** Whether a system of that name has been added and not removed. @category Systems */
  hasSystem(system: SystemRef): boolean

  /**
   * Calls `hook` when the system being set up is removed or replaced, or its set-up throws. Outside a set-up, it calls
   * it in {@link World.dispose}. A plugin cleans up here, wherever it was installed.
   *
   * @example
   * ```ts
   * import { createWorld, system } from '@escapement/core'
   *
   * const world = createWorld()
   * const level = system('level', () => {
   *   world.onDispose(() => console.log('bye')) // => bye
   *   return () => {}
   * })
   * world.addSystem(level)
   * world.removeSystem(level)
   * ```
   * @category Systems
   */
  onDispose(hook: () => void): () => void
  /**
   * Tears down all systems, hooks, readers, custom states and attachments, the latest first. Entities and their data
   * stay readable. If a teardown throws, the rest still run. Calling it again does nothing.
   *
   * @example
   * ```ts
   * import { createWorld, system } from '@escapement/core'
   *
   * const world = createWorld()
   * world.addSystem(system('idle', () => () => {}))
   * world.dispose()
   * console.log(world.hasSystem('idle')) // => false
   * ```
   * @category Systems
   */
  dispose(): void

  /** Sends an event. Outside a tick it is an input, which readers see once the next tick starts. @category Events */
  emit<T>(event: EventType<T>, ...payload: undefined extends T ? [payload?: NoInfer<T>] : [payload: NoInfer<T>]): void
  /** A new reader. Make it in a system's set-up, or outside systems to watch the world. @category Events */
  reader<T>(event: EventType<T>, options?: ReaderOptions): EventReader<T>

  /**
   * Runs one tick. If a system throws, what it and earlier systems changed stays, later ones do not run, and the tick is
   * not counted.
   *
   * @category Time
   */
  step(stepMs: number): void
  /** Runs the `beginFrame` stage. @category Time */
  beginFrame(): void
  /** Blends the interpolated components, then runs `preRender` and `render`. @category Time */
  frame(deltaMs: number, alpha: number): void
  /** Calls `hook` just before each tick, with its number. What it emits is an input to that tick. @category Time */
  onTickStart(hook: (tick: number) => void): () => void
  /** Calls `hook` just after each tick, with its number. It may hash or snapshot. @category Time */
  onTickEnd(hook: (tick: number) => void): () => void
  /**
   * Opts a component in to interpolation. In `preRender` and `render`, the columns hold its number fields blended by
   * alpha between the last two ticks. A new or teleported entity shows its current values.
   *
   * @category Time
   */
  interpolated<S extends Schema>(component: Component<S>): InterpolatedColumns<S>
  /** Like {@link World.set}, but frames do not blend across the jump. @category Time */
  teleport<S extends Schema>(entity: Entity, component: Component<S>, values?: NoInfer<Partial<Values<S>>>): void

  /** Sixteen hex digits over everything that decides the future. @category State */
  hash(): string
  /** Everything that decides the future, as a versioned and checksummed file. @category State */
  snapshot(): Uint8Array<ArrayBuffer>
  /**
   * Goes back to a snapshot, in place: columns, queries and handles stay valid. Add the systems first. Add and remove
   * hooks do not run.
   *
   * @category State
   */
  restore(snapshot: Uint8Array | ArrayBuffer): void
  /** Calls `hook` after each restore or rewind, with the new tick, to rebuild what is derived. @category State */
  onRestore(hook: (tick: number) => void): () => void
  /** Makes state of your own part of hashes, snapshots and rollback. Returns the way to undo that. @category State */
  addState<Held>(name: string, state: CustomState<Held>): () => void
  /** A picture of the world as plain JSON, for tools and debugging. @category State */
  inspect(options?: InspectOptions): Inspection
  /** Times each system on this clock, such as `() => performance.now()`. `undefined` turns it off. @category State */
  profile(nowMs: (() => number) | undefined): void
}
