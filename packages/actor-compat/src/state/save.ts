import { fail } from '../errors/actor-error'
import { nameActor } from '../errors/wording'
import type { HookCaller } from '../hooks/hook-caller'
import type { Member } from '../members/member'
import type { Rooms } from '../rooms/rooms'
import { findFlaw } from './plain-data'
import type { SavedActor, SavedGroup } from './saved-group'

export function saveGroup(rooms: Rooms, caller: HookCaller): SavedGroup {
  return {
    active: rooms.active.name,
    rooms: Array.from(rooms.byName.values(), (room) => ({
      name: room.name,
      awake: room.awake,
      actors: room.list().map((member) => saveActor(member, caller)),
    })),
  }
}

function saveActor({ actor, entity, kind, transient, bindings }: Member, caller: HookCaller): SavedActor {
  const saved: SavedActor = { entity }
  if (kind !== undefined) saved.kind = kind
  if (bindings.length > 0) {
    saved.bound = Object.fromEntries(bindings.map(({ component, properties }) => [component.name, properties]))
  }
  if (transient) {
    saved.transient = true
    return saved
  }
  const save = actor[caller.keys.save]
  if (typeof save !== 'function' || typeof actor[caller.keys.load] !== 'function') {
    const hooks = `${String(caller.keys.save)}() and ${String(caller.keys.load)}(data)`
    const remedy = 'If none of its own fields decides the future, mark it with transient: true'
    fail('unsaveable', `Actor ${nameActor(actor, entity)} needs both ${hooks}. ${remedy}.`)
  }
  try {
    saved.data = save.call(actor)
  } catch (error) {
    throw caller.blame(actor, entity, 'save', error)
  }
  const flaw = findFlaw(saved.data)
  if (flaw) {
    const remedy = 'Give plain data, and save another actor as its entity'
    fail('unsaveable', `What actor ${nameActor(actor, entity)} saves holds ${flaw}. ${remedy}.`)
  }
  return saved
}
