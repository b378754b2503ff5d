import type { Entity, World } from '@escapement/core'
import type { Actor, Hooked } from '../actor/actor'
import { InFrozenRoom, IsActor } from '../actor/tags'
import type { Bindings } from '../binding/bindings'
import type { HookCaller } from '../hooks/hook-caller'
import type { Room } from '../members/member'
import { Member } from '../members/member'
import type { MemberIndex } from '../members/member-index'

/** Actors joining and leaving. Each change is seen through to its end, and only then is a hook's error thrown. */
export class Lifecycle {
  size = 0

  constructor(
    private readonly world: World,
    private readonly members: MemberIndex,
    private readonly caller: HookCaller,
    private readonly bindings: Bindings,
  ) {}

  add(actor: Hooked, room: Room, kind: string | undefined, transient: boolean): Entity {
    const { world, caller } = this
    caller.refuseAsync(actor)
    // The tags come last, so that the world's add hooks can already ask for the actor.
    const entity = world.spawn()
    const marked = transient || (actor as Actor).transient === true
    const member = new Member(actor, entity, world.slotOf(entity), room, kind, marked)
    this.register(member)
    const mark = caller.mark()
    try {
      if (room.awake) world.add(entity, IsActor)
      else world.add(entity, IsActor, InFrozenRoom)
    } catch (error) {
      caller.defer(error)
    }
    const failure = member.status === 'joining' ? caller.attempt(member, 'init') : undefined
    if (failure) {
      this.remove(member, false)
      caller.report(failure)
    } else if (member.status === 'joining') {
      member.status = 'present'
      this.enter(member)
    }
    caller.throwDeferred(mark)
    return entity
  }

  /** Errors are deferred, for the caller to throw. */
  remove(member: Member, destroy = true): void {
    if (member.status === 'gone') return
    this.release(member, destroy)
    try {
      this.world.despawn(member.entity)
    } catch (error) {
      this.caller.defer(error)
    }
  }

  /** The world is taking `IsActor` off this entity, or despawning it. */
  onUntagged(entity: Entity): void {
    const member = this.members.ofEntity(entity)
    if (!member || member.status === 'gone') return
    const mark = this.caller.mark()
    this.release(member, true)
    this.world.remove(entity, InFrozenRoom)
    this.caller.throwDeferred(mark)
  }

  register(member: Member): void {
    this.members.add(member)
    member.room.add(member)
    this.size++
  }

  enter(member: Member): void {
    if (member.entered || member.status !== 'present' || !member.room.awake) return
    member.entered = true
    this.caller.call(member, 'roomEnter')
  }

  exit(member: Member): void {
    if (!member.entered) return
    member.entered = false
    this.caller.call(member, 'roomExit')
  }

  /** The actor is out before its hooks run, so they may remove it again, or add it anew. */
  private release(member: Member, destroy: boolean): void {
    member.status = 'gone'
    member.room.remove(member)
    this.size--
    this.bindings.unbindAll(member)
    this.exit(member)
    if (destroy) this.caller.call(member, 'destroy')
    this.members.delete(member)
  }
}
