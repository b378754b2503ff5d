import type { Entity, World } from '@escapement/core'
import { unwrap } from '../actor/unwrap'
import type { Member } from './member'

/** Finds a member by its object or by its entity. */
export class MemberIndex {
  // A Map would slow down as one pooled object is deleted and set again: each time leaves a dead link in its bucket.
  private readonly byActor = new WeakMap<object, Member>()
  private readonly bySlot: (Member | undefined)[] = []

  constructor(private readonly world: World) {}

  add(member: Member): void {
    const { bySlot } = this
    this.byActor.set(member.identity, member)
    // Growing without gaps keeps the array out of the engine's slow dictionary mode.
    while (bySlot.length < member.slot) bySlot.push(undefined)
    bySlot[member.slot] = member
  }

  /** Its `destroy` may have added the object again, or given its slot away. */
  delete(member: Member): void {
    if (this.byActor.get(member.identity) === member) this.byActor.delete(member.identity)
    if (this.bySlot[member.slot] === member) this.bySlot[member.slot] = undefined
  }

  /** Also finds a member whose `destroy` is running. */
  ofActor(actor: object): Member | undefined {
    return this.byActor.get(actor) ?? this.byActor.get(unwrap(actor))
  }

  present(actor: object): Member | undefined {
    const member = this.ofActor(actor)
    return member?.status === 'gone' ? undefined : member
  }

  ofEntity(entity: Entity): Member | undefined {
    return this.world.isAlive(entity) ? this.bySlot[this.world.slotOf(entity)] : undefined
  }
}
