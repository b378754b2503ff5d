import type { AnyComponent, Component, Entity, Schema, System } from '@escapement/core'

/** The settings of {@link Actors.add}. */
export interface AddOptions {
  /**
   * The room that it joins.
   *
   * @defaultValue the active room
   */
  room?: string
  /** Which of the group's `kinds` it is. An instance of a class that is listed there needs none. */
  kind?: string
  /** Marks it as transient without touching the object. See {@link Actor.transient}. */
  transient?: boolean
}

/**
 * A group of actors in a world. Iterating gives every actor, room by room in the order added; such a loop leaves out
 * those removed while it runs, and picks up no newcomer.
 *
 * Adding and removing take effect at once. A change of room that is asked for while the group updates or draws happens
 * after that pass.
 */
export interface Actors<T extends object = object> extends Iterable<T> {
  /** How many actors it has, in all rooms. */
  readonly size: number
  /** The system that calls `update`, to order others against or to disable for a pause. */
  readonly updateSystem: System
  /** The system that calls `draw`. */
  readonly drawSystem: System
  /** The room that new actors join, and that {@link Actors.switchRoom} leaves. */
  readonly activeRoom: string
  /** The names of all rooms, in the order that awake ones are updated. */
  readonly rooms: readonly string[]

  /**
   * Gives an object an entity, then calls its `init` and, in an awake room, its `roomEnter`. One that is present is
   * left as it is.
   *
   * @returns its entity
   * @category Actors
   */
  add<A extends T>(actor: A, options?: AddOptions): Entity
  /** Calls its `roomExit` and `destroy`, and despawns its entity. An absent one is ignored. @category Actors */
  remove(actor: T): void
  /** Removes every actor that it has now, and keeps the rooms. @category Actors */
  clear(): void
  /** Whether it has been added and not removed. @category Actors */
  has(actor: T): boolean
  /** Its entity, from its `init` to its `destroy`. @category Actors */
  entityOf(actor: T): Entity | undefined
  /** The actor of this group that an entity stands for. @category Actors */
  actorOf(entity: Entity): T | undefined

  /** Makes an empty, frozen room. @category Rooms */
  addRoom(room: string): void
  /** Removes a room that is not the active one, and all of its actors. @category Rooms */
  removeRoom(room: string): void
  /** Freezes the active room, then makes this one active and thaws it. Other rooms stay as they are. @category Rooms */
  switchRoom(room: string): void
  /** Stops updating and drawing a room. Its actors get `roomExit` and the {@link InFrozenRoom} tag. @category Rooms */
  freezeRoom(room: string): void
  /** Wakes a room, beside any that are awake already. Its actors get `roomEnter`. @category Rooms */
  thawRoom(room: string): void
  /** Whether a room is frozen. @category Rooms */
  isFrozen(room: string): boolean
  /** Puts an actor last in another room. It keeps its entity and its bindings. @category Rooms */
  moveToRoom(actor: T, room: string): void
  /** The room that an actor is in. @category Rooms */
  roomOf(actor: T): string | undefined
  /** A new array of a room's actors, in order. @category Rooms */
  inRoom(room: string): T[]

  /**
   * Gives the actor's entity a component, and makes the actor's properties read and write its columns, so that there is
   * one value and no copy. Each field starts from its property, if that is defined. When the actor or the component is
   * removed, the properties become plain again, with their last values.
   *
   * @param component - one of the group's `components`
   * @param properties - the fields to bind, each with its property. By default all are bound, under their own names.
   *
   * @example
   * ```ts
   * actors.bind(ship, Position)                       // ship.x, ship.y
   * actors.bind(ship, Velocity, { x: 'vx', y: 'vy' }) // ship.vx, ship.vy
   * ```
   * @category Migration
   */
  bind<S extends Schema>(actor: T, component: Component<S>, properties?: { readonly [K in keyof S]?: string }): void
  sync<S extends Schema>(actor: T, component: Component<S>, paths?: { readonly [K in keyof S]?: string }): void
  /** Makes bound properties plain again. The entity keeps the component. @category Migration */
  unbind(actor: T, component: AnyComponent): void
}
