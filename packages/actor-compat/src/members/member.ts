import type { Entity, Slot } from '@escapement/core'
import type { Hooked } from '../actor/actor'
import { ActorList } from './actor-list'
import type { Binding } from './binding'

const UNBOUND: readonly Binding[] = []

/** One stay of an actor in a group. An object that is removed and added again gets a new one. */
export class Member {
  /** `joining` during `init`, and `gone` from the moment that its removal begins. */
  status: 'joining' | 'present' | 'gone' = 'joining'
  /** Its place in its room's lists. */
  index = 0
  /** Whether it is owed a `roomExit`. */
  entered = false
  /** Replaced and never edited. */
  bindings = UNBOUND

  constructor(
    readonly actor: Hooked,
    readonly entity: Entity,
    readonly slot: Slot,
    public room: Room,
    readonly kind: string | undefined,
    readonly transient: boolean,
  ) {}
}

export class Room extends ActorList<Member> {
  /** Its removal has been asked for, so nothing more may name it. */
  closing = false

  constructor(
    readonly name: string,
    public awake: boolean,
  ) {
    super()
  }

  override add(member: Member): void {
    member.room = this
    super.add(member)
  }
}
