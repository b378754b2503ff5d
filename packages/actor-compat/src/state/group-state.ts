import type { CustomState } from '@escapement/core'
import type { Member } from '../members/member'
import { type LoadTarget, prepareLoad } from './load'
import { saveGroup } from './save'
import { checkSavedGroup } from './saved-group'
import type { StateGuard } from './state-guard'

/** A group's part in hashes, snapshots and rollback. Holding the members lets a rewind revive the very same objects. */
export function groupState(target: LoadTarget, guard: StateGuard): CustomState<readonly Member[]> {
  const { rooms, caller, bindings } = target
  // A snapshot from before the group existed brings it back to how it began.
  const empty = saveGroup(rooms, caller)

  return {
    save: () => guard.during(() => saveGroup(rooms, caller)),
    hold: () => rooms.members(),
    load(data = empty, held = []) {
      checkSavedGroup(data)
      const commit = guard.during(() => prepareLoad(target, data, held))
      return () => {
        bindings.locked = true
        try {
          guard.during(commit)
        } finally {
          bindings.locked = false
        }
      }
    },
  }
}
