import { REPLAY_ACCESS, REPLAY_ACCESS_VERSION, type ReplayAccess } from '../../api/replay-access'
import type { World } from '../../api/world'
import { badArgument } from '../../errors/arguments'
import { fail } from '../../errors/core-error'

export function accessTo(world: World): ReplayAccess {
  const access = (world as { [REPLAY_ACCESS]?: () => ReplayAccess } | undefined)?.[REPLAY_ACCESS]?.()
  if (!access) badArgument('The world', 'the result of createWorld() from this release of @escapement/core', world)
  if (access.version !== REPLAY_ACCESS_VERSION) {
    fail(
      'invalid-argument',
      'The world and the replay tools come from two releases of @escapement/core. Install just one.',
    )
  }
  return access
}
