import type { Entity, World } from '@escapement/core'
import type { Hooked } from '../actor/actor'
import { IsActor } from '../actor/tags'
import type { Bindings } from '../binding/bindings'
import { checkBindable, install, uninstall, valuesOf } from '../binding/properties'
import { fail } from '../errors/actor-error'
import { nameActor, show } from '../errors/wording'
import type { HookCaller } from '../hooks/hook-caller'
import type { Lifecycle } from '../lifecycle/lifecycle'
import type { Binding } from '../members/binding'
import { Member, Room } from '../members/member'
import type { MemberIndex } from '../members/member-index'
import type { Rooms } from '../rooms/rooms'
import type { Kinds } from './kinds'
import type { SavedActor, SavedGroup } from './saved-group'

/** What a restore reads and replaces. */
export interface LoadTarget {
  readonly world: World
  readonly kinds: Kinds
  readonly caller: HookCaller
  readonly members: MemberIndex
  readonly bindings: Bindings
  readonly lifecycle: Lifecycle
  readonly rooms: Rooms
}

/** An actor of the snapshot, with the object that it will be. */
interface Arrival {
  readonly saved: SavedActor
  readonly actor: Hooked
  readonly room: Room
  readonly bindings: readonly Binding[]
  /** Its present stay, if that carries on through the restore with its bindings untouched. */
  readonly staying: Member | undefined
}

/** Finds or makes every object and changes nothing. The result makes the change, once the entities are back. */
export function prepareLoad(parts: LoadTarget, group: SavedGroup, held: readonly Member[]): () => void {
  const { members, rooms, lifecycle } = parts
  const heldByEntity = new Map<Entity, Member>()
  for (const member of held) heldByEntity.set(member.entity, member)
  const newRooms = group.rooms.map(({ name, awake }) => new Room(name, awake))
  const arrivals = group.rooms.flatMap(({ actors }, r) =>
    actors.map((saved) => planArrival(parts, saved, newRooms[r], heldByEntity.get(saved.entity))),
  )
  if (new Set(arrivals.map(({ actor }) => actor)).size < arrivals.length) {
    fail('snapshot-mismatch', 'Two saved actors would be one object. Have create in kinds make a new one each time.')
  }
  const staying = new Set(arrivals.map((arrival) => arrival.staying))
  // Their last values are read now, while the columns are still theirs.
  const departures = rooms
    .members()
    .filter((member) => !staying.has(member))
    .map((member) => ({ member, last: member.bindings.map((binding) => valuesOf(member, binding)) }))

  return () => {
    for (const arrival of arrivals) checkEntity(parts, arrival)
    for (const { member, last } of departures) {
      for (const [i, binding] of member.bindings.entries()) uninstall(member, binding, last[i])
      member.status = 'gone'
      members.delete(member)
    }
    rooms.reset(newRooms, newRooms[group.rooms.findIndex(({ name }) => name === group.active)])
    lifecycle.size = 0
    for (const arrival of arrivals) seat(parts, arrival)
    // Last, so that each can look the others up by entity.
    for (const arrival of arrivals) if (!arrival.saved.transient) callLoad(parts, arrival)
  }
}

function planArrival(parts: LoadTarget, saved: SavedActor, room: Room, held: Member | undefined): Arrival {
  const current = parts.members.ofEntity(saved.entity)
  const actor = objectFor(parts, saved, room, held, current)
  if (!saved.transient && typeof actor[parts.caller.keys.load] !== 'function') {
    const hook = String(parts.caller.keys.load)
    fail('snapshot-mismatch', `Actor ${nameActor(actor, saved.entity)} has saved data. Give it a ${hook}(data) hook.`)
  }
  const bindings = Object.entries(saved.bound ?? {}).map(([name, properties]) => {
    const component =
      parts.bindings.components.get(name) ??
      fail(
        'snapshot-mismatch',
        `A saved actor is bound to ${show(name)}. List it in createActors(world, { components }).`,
      )
    return parts.bindings.of(component, properties)
  })
  const stays =
    current?.actor === actor &&
    matches(current, saved) &&
    current.bindings.length === bindings.length &&
    bindings.every((binding, i) => binding === current.bindings[i])
  return { saved, actor, room, bindings, staying: stays ? current : undefined }
}

function matches(member: Member | undefined, saved: SavedActor): member is Member {
  return member !== undefined && member.kind === saved.kind && member.transient === Boolean(saved.transient)
}

function objectFor(parts: LoadTarget, saved: SavedActor, room: Room, held?: Member, current?: Member): Hooked {
  if (matches(held, saved)) return held.actor
  // The same entity in another run could be anything, so only a kind vouches for it, or having nothing to load.
  if (matches(current, saved) && (saved.kind !== undefined || saved.transient)) return current.actor
  if (saved.kind !== undefined) return parts.kinds.make(saved.kind, saved.data)
  fail(
    'unknown-kind',
    `The actor with entity ${saved.entity} in room ${show(room.name)} was saved without a kind, so it cannot be made again. List its class in createActors(world, { kinds }), or name its kind in actors.add.`,
  )
}

function checkEntity({ world }: LoadTarget, { saved: { entity }, bindings }: Arrival): void {
  if (world.has(entity, IsActor) && bindings.every(({ component }) => world.has(entity, component))) return
  const what = `Entity ${entity} of a saved actor is dead, or lacks a component that it is bound to`
  fail('snapshot-mismatch', `${what}. A transient component is not saved, so do not bind one.`)
}

function seat({ world, lifecycle }: LoadTarget, { saved, actor, room, bindings, staying }: Arrival): void {
  const { entity, kind, transient } = saved
  const member = staying ?? new Member(actor, entity, world.slotOf(entity), room, kind, Boolean(transient))
  member.room = room
  member.status = 'present'
  member.entered = room.awake
  lifecycle.register(member)
  if (staying) return
  for (const binding of bindings) {
    checkBindable(member, binding)
    install(member, binding)
  }
}

function callLoad({ caller }: LoadTarget, { actor, saved }: Arrival): void {
  try {
    actor[caller.keys.load]?.(saved.data)
  } catch (error) {
    throw caller.blame(actor, saved.entity, 'load', error)
  }
}
