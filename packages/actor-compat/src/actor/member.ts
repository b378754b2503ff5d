import type { Entity, Slot } from '@escapement/core'
import type { Binding } from '../binding/binding'
import type { Room } from '../rooms/room'
import type { Hooked } from './actor'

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
