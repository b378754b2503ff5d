import type { Room } from '../members/member'
import type { HookCaller } from './hook-caller'

/** Calls one hook on the actors that a room had when the pass began. */
export type Walk = (room: Room, caller: HookCaller, given: number, args: readonly unknown[] | undefined) => void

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
    if (result !== undefined && isPromise(result)) caller.raise(caller.blamePromise(actor, room.entityAt(i)))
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
    if (result !== undefined && isPromise(result)) caller.raise(caller.blamePromise(actor, room.entityAt(i)))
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
      if (args) Reflect.apply(draw, actor, args)
      else draw.call(actor, alpha)
    } catch (error) {
      caller.raise(caller.blame(actor, room.entityAt(i), 'draw', error))
    }
  }
}

function isPromise(value: unknown): boolean {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function'
}

/** Walks the awake rooms. Their ends are fixed first, so that an actor added to a later room waits like any other. */
export function runPass(hook: 'update' | 'draw', rooms: readonly Room[], caller: HookCaller, given: number): void {
  const args = caller.argumentsOf(hook, given)
  const walk = hook === 'draw' ? walkDraw : args || caller.keys.update !== 'update' ? walkCustomUpdate : walkUpdate
  for (let r = 0; r < rooms.length; r++) rooms[r].beginPass()
  try {
    for (let r = 0; r < rooms.length; r++) walk(rooms[r], caller, given, args)
  } finally {
    for (let r = 0; r < rooms.length; r++) rooms[r].endPass()
  }
}
