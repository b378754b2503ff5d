import type { Slot } from '@escapement/core'
import type { Room } from '../members/member'
import type { HookCaller } from './hook-caller'

export const [DONE, NOT_CALLED, NOT_COPIED] = [0, 1, 2]

/** Copies between the synced properties and the columns of the actor at one place in a room. */
export interface PassSync {
  readonly count: number
  copyAt(room: Room, index: number): void
  /** The same, but only if a column has changed. */
  refreshAt(room: Room, index: number): void
  /**
   * Calls `update` and copies afterwards, in code that is compiled for the actor's class. That takes the usual cases
   * alone, and says what it has left to do: `NOT_CALLED`, `NOT_COPIED`, or the promise that `update` returned.
   */
  update(actor: object, slot: Slot, elapsed: number, args: readonly unknown[] | undefined): unknown
}

/** Calls one hook on the actors that a room had when the pass began. */
type Walk = (
  room: Room,
  caller: HookCaller,
  given: number,
  args: readonly unknown[] | undefined,
  syncs: PassSync,
) => void

// The loops below look alike on purpose. The engine learns types for each call site, so one loop shared between hooks,
// or one that looks its hook up by a variable, would not be compiled as a hand-written `actor.update(dt)` is.

const walkUpdate: Walk = (room, caller, elapsed) => {
  const { actors, passEnd } = room
  for (let i = 0; i < passEnd; i++) {
    const actor = actors[i]
    if (actor === undefined) continue
    let result: unknown
    try {
      const { update } = actor
      if (typeof update === 'function') result = update.call(actor, elapsed)
    } catch (error) {
      caller.raise(caller.blame(actor, room.entityAt(i), 'update', error))
    }
    if (result !== undefined && isPromise(result)) caller.refusePromise(result, actor, room.entityAt(i))
  }
}

const walkCustomUpdate: Walk = (room, caller, elapsed, args) => {
  const { actors, passEnd } = room
  const key = caller.keys.update
  for (let i = 0; i < passEnd; i++) {
    const actor = actors[i]
    if (actor === undefined) continue
    let result: unknown
    try {
      const update = actor[key]
      if (typeof update === 'function') result = args ? Reflect.apply(update, actor, args) : update.call(actor, elapsed)
    } catch (error) {
      caller.raise(caller.blame(actor, room.entityAt(i), 'update', error))
    }
    if (result !== undefined && isPromise(result)) caller.refusePromise(result, actor, room.entityAt(i))
  }
}

/** Copies around each call, so that what one actor sets on another's entity is neither missed nor overwritten. */
const walkSyncedUpdate: Walk = (room, caller, elapsed, args, syncs) => {
  const { actors, slots, passEnd } = room
  const key = caller.keys.update
  for (let i = 0; i < passEnd; i++) {
    const actor = actors[i]
    if (actor === undefined) continue
    let result: unknown
    try {
      result = syncs.update(actor, slots[i], elapsed, args)
      if (result === DONE) continue
      if (result === NOT_CALLED) {
        syncs.refreshAt(room, i)
        // A setter may have removed it.
        const update = actors[i]?.[key]
        if (typeof update === 'function')
          result = args ? Reflect.apply(update, actor, args) : update.call(actor, elapsed)
      }
    } catch (error) {
      caller.raise(caller.blame(actor, room.entityAt(i), 'update', error))
    }
    syncs.copyAt(room, i)
    if (isPromise(result)) caller.refusePromise(result, actor, room.entityAt(i))
  }
}

const walkDraw: Walk = (room, caller, alpha, args) => {
  const { actors, passEnd } = room
  const key = caller.keys.draw
  for (let i = 0; i < passEnd; i++) {
    const actor = actors[i]
    if (actor === undefined) continue
    try {
      const draw = actor[key]
      if (typeof draw !== 'function') continue
      const result = args ? Reflect.apply(draw, actor, args) : draw.call(actor, alpha)
      if (result !== undefined) caller.watch(result, actor, room.entityAt(i), 'draw')
    } catch (error) {
      caller.raise(caller.blame(actor, room.entityAt(i), 'draw', error))
    }
  }
}

function isPromise(value: unknown): boolean {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function'
}

function walkFor(hook: 'update' | 'draw', caller: HookCaller, syncs: PassSync, hasArgs: boolean): Walk {
  if (hook === 'draw') return walkDraw
  if (syncs.count > 0) return walkSyncedUpdate
  return hasArgs || caller.keys.update !== 'update' ? walkCustomUpdate : walkUpdate
}

/** Calls one hook on the actors of the awake rooms. */
export function runPass(
  hook: 'update' | 'draw',
  rooms: readonly Room[],
  caller: HookCaller,
  syncs: PassSync,
  given: number,
): void {
  const args = caller.argumentsOf(hook, given)
  const walk = walkFor(hook, caller, syncs, args !== undefined)
  // Ends are fixed first, so that an actor added to a later room waits like any other.
  for (let r = 0; r < rooms.length; r++) rooms[r].beginPass()
  try {
    for (let r = 0; r < rooms.length; r++) walk(rooms[r], caller, given, args, syncs)
  } finally {
    for (let r = 0; r < rooms.length; r++) rooms[r].endPass()
  }
}
