import type { Hooked } from '../actor/actor'
import { backUpBindings, install, uninstall } from '../binding/properties'
import type { HookCaller } from '../hooks/hook-caller'
import type { Member, Room } from '../members/member'
import type { GroupContents } from './group-restore'
import { ObjectBackup } from './object-backup'
import type { RestorePlan } from './restore-plan'
import { backUpProperties } from './synced-values'

type MemberRecord = { member: Member } & Pick<Member, 'room' | 'index' | 'status' | 'entered' | 'bindings' | 'syncs'>

/**
 * A group as it was before a restore, kept by reference, so it needs no actor to be saveable. A restore makes new
 * rooms, which leaves the old ones intact. The steps mirror those of `GroupRestore`.
 */
export class GroupBackup {
  private readonly rooms: readonly Room[]
  private readonly active: Room
  private readonly records: MemberRecord[] = []
  private readonly objects: ObjectBackup[] = []
  private readonly descriptors: (() => void)[] = []
  private readonly syncedValues: (() => void)[] = []
  private readonly lastCopies: (() => void)[] = []

  constructor(
    private readonly contents: GroupContents,
    { keys }: HookCaller,
    plan: RestorePlan,
  ) {
    const { rooms, members } = contents
    this.rooms = [...rooms.byName.values()]
    this.active = rooms.active
    const seen = new Set<object>()
    const backUpObject = (actor: Hooked) => {
      if (typeof actor[keys.load] === 'function') this.objects.push(new ObjectBackup(actor, keys.save, keys.load, seen))
    }
    // An object that the restore revives may be in use elsewhere, as in a pool.
    for (const { actor, saved, bindings, syncs, staying, isNew } of plan.arrivals) {
      if (staying) continue
      if (bindings.length > 0) this.descriptors.push(backUpBindings(actor, bindings))
      if (isNew) continue
      if (syncs.length > 0) this.syncedValues.push(backUpProperties(actor, syncs))
      const covered = members.present(actor)?.transient === false
      if (!saved.transient && !covered) backUpObject(actor)
    }
    // Those that the restore drops as well, since one actor's load may link itself to another.
    for (const member of rooms.members()) {
      const { actor, room, index, status, entered, bindings, syncs } = member
      this.records.push({ member, room, index, status, entered, bindings, syncs })
      if (!member.transient) backUpObject(actor)
      if (syncs.length === 0) continue
      this.syncedValues.push(backUpProperties(actor, syncs))
      this.lastCopies.push(backUpLastCopies(member))
    }
  }

  dropActors(): void {
    const { rooms, members, syncs } = this.contents
    const before = new Set(this.records.map(({ member }) => member))
    for (const member of rooms.members()) {
      if (before.has(member)) continue
      for (const binding of member.bindings) uninstall(member, binding, [])
      syncs.assign(member)
      member.status = 'gone'
      members.delete(member)
    }
    for (const restore of this.descriptors) restore()
  }

  placeActors(): void {
    const { rooms, members, lifecycle, syncs } = this.contents
    rooms.reset(this.rooms, this.active)
    lifecycle.size = this.records.length
    for (const { member, bindings, syncs: plans, ...place } of this.records) {
      Object.assign(member, place)
      members.add(member)
      syncs.assign(member, plans)
      if (member.bindings === bindings) continue
      member.bindings = []
      for (const binding of bindings) install(member, binding)
    }
    for (const restore of this.lastCopies) restore()
  }

  /** Goes on to the end, and returns what the game's code threw on the way. */
  loadActors(): unknown[] {
    const errors: unknown[] = []
    const attempt = (step: () => void) => {
      try {
        step()
      } catch (error) {
        errors.push(error)
      }
    }
    for (const restore of this.syncedValues) attempt(restore)
    for (const object of this.objects) attempt(() => object.restore())
    for (const restore of this.syncedValues) attempt(restore)
    return errors
  }
}

function backUpLastCopies({ slot, syncs }: Member): () => void {
  const values = syncs.map(({ fields }) => fields.map(({ last }) => last[slot]))
  return () => {
    for (const [p, { fields }] of syncs.entries())
      for (const [f, { last }] of fields.entries()) last[slot] = values[p][f]
  }
}
