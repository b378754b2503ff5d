import type { AnyComponent, Entity, System } from '@escapement/core'
import type { Hooked } from '../actor/actor'
import type { Member } from '../actor/member'
import { fail } from '../errors/actor-error'
import { checkArgument, checkKeys } from '../errors/check'
import { nameActor } from '../errors/wording'
import type { Actors, AddOptions } from './actors'
import { checkTransient } from './options'
import type { Parts } from './parts'

const ADD_KEYS = ['room', 'kind', 'transient']

/** Checks each call and passes it on to the part that owns it. */
export class Front implements Actors {
  readonly #parts: Parts
  readonly #transient: boolean

  constructor(
    parts: Parts,
    transient: boolean,
    readonly updateSystem: System,
    readonly drawSystem: System,
  ) {
    this.#parts = parts
    this.#transient = transient
  }

  get size(): number {
    return this.#parts.roster.size
  }

  get activeRoom(): string {
    return this.#parts.rooms.active.name
  }

  get rooms(): string[] {
    return [...this.#parts.rooms.byName.keys()]
  }

  *[Symbol.iterator](): Iterator<object> {
    for (const member of this.#parts.rooms.members()) if (member.status !== 'gone') yield member.actor
  }

  add(actor: object, options: AddOptions = {}): Entity {
    const { directory, rooms, kinds, roster, caller } = this.#changing('add')
    checkArgument(Object(actor) === actor, 'An actor', 'an object', actor)
    if (
      (Array.isArray(actor) || typeof actor === 'function') &&
      !Object.values(caller.keys).some((key) => key in actor)
    ) {
      const remedy = Array.isArray(actor) ? 'Add its items one by one' : 'Add an instance, made with new'
      fail('invalid-argument', `An array or class with no hooks of its own would never act. ${remedy}.`)
    }
    checkKeys('The options of actors.add', options, ADD_KEYS)
    checkTransient(options.transient)
    const room = options.room === undefined ? rooms.active : rooms.open(options.room)
    const kind = kinds.of(actor, options.kind)
    const transient = options.transient ?? this.#transient
    return directory.present(actor)?.entity ?? roster.add(actor as Hooked, room, kind, transient)
  }

  remove(actor: object): void {
    const { directory, roster, caller } = this.#changing('remove')
    checkArgument(Object(actor) === actor, 'An actor', 'the object itself (world.despawn takes an entity)', actor)
    const member = directory.present(actor)
    if (!member) return
    const mark = caller.mark()
    roster.remove(member)
    caller.settle(mark)
  }

  clear(): void {
    const { rooms, roster, caller } = this.#changing('clear')
    const mark = caller.mark()
    for (const member of rooms.members()) roster.remove(member)
    caller.settle(mark)
  }

  has(actor: object): boolean {
    return this.#parts.directory.present(actor) !== undefined
  }

  entityOf(actor: object): Entity | undefined {
    return this.#parts.directory.ofActor(actor)?.entity
  }

  actorOf(entity: Entity): object | undefined {
    return this.#parts.directory.ofEntity(entity)?.actor
  }

  addRoom(room: string): void {
    this.#changing('addRoom').rooms.add(room)
  }

  removeRoom(room: string): void {
    const { rooms } = this.#changing('removeRoom')
    rooms.remove(rooms.open(room))
  }

  switchRoom(room: string): void {
    const { rooms } = this.#changing('switchRoom')
    rooms.switchTo(rooms.open(room))
  }

  freezeRoom(room: string): void {
    const { rooms } = this.#changing('freezeRoom')
    rooms.setAwake(rooms.open(room), false)
  }

  thawRoom(room: string): void {
    const { rooms } = this.#changing('thawRoom')
    rooms.setAwake(rooms.open(room), true)
  }

  isFrozen(room: string): boolean {
    return !this.#parts.rooms.get(room).awake
  }

  moveToRoom(actor: object, room: string): void {
    const { rooms } = this.#changing('moveToRoom')
    rooms.move(this.#member(actor), rooms.open(room))
  }

  roomOf(actor: object): string | undefined {
    return this.#parts.directory.ofActor(actor)?.room.name
  }

  inRoom(room: string): object[] {
    const members = this.#parts.rooms.get(room).list()
    return members.map(({ actor }) => actor)
  }

  bind(actor: object, component: AnyComponent, properties?: object): void {
    const { bindings } = this.#changing('bind')
    bindings.bind(this.#member(actor), bindings.of(component, properties))
  }

  unbind(actor: object, component: AnyComponent): void {
    const { bindings, directory } = this.#changing('unbind')
    bindings.unbind(directory.present(actor), component)
  }

  #member(actor: object): Member {
    checkArgument(Object(actor) === actor, 'An actor', 'an object', actor)
    return (
      this.#parts.directory.present(actor) ??
      fail('unknown-actor', `Actor ${nameActor(actor)} is not in this group. Add it first.`)
    )
  }

  #changing(method: string): Parts {
    if (this.#parts.guarded) {
      const what = `actors.${method} was called during a save or a restore, which keeps actors, rooms and bindings itself`
      fail('group-busy', `${what}. Call it from init or update, not from a constructor, save or load.`)
    }
    return this.#parts
  }
}
