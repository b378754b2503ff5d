import type { CustomState } from '@escapement/core'
import type { Member } from '../actor/member'
import type { Parts } from '../group/parts'
import { prepareLoad } from './load'
import { saveGroup } from './save'
import { checkSavedGroup } from './saved-group'

/** A group's part in hashes, snapshots and rollback. Holding the members lets a rewind revive the very same objects. */
export function groupState(parts: Parts): CustomState<readonly Member[]> {
  // A snapshot from before the group existed brings it back to how it began.
  const empty = saveGroup(parts)

  function guarded<T>(work: () => T): T {
    parts.guarded = true
    try {
      return work()
    } finally {
      parts.guarded = parts.bindings.locked = false
    }
  }

  return {
    save: () => guarded(() => saveGroup(parts)),
    hold: () => parts.rooms.members(),
    load(data = empty, held = []) {
      checkSavedGroup(data)
      const commit = guarded(() => prepareLoad(parts, data, held))
      return () => {
        parts.bindings.locked = true
        guarded(commit)
      }
    },
  }
}
