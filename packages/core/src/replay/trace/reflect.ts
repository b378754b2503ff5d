import type { ReplayAccess } from '../../api/replay-access'
import type { World } from '../../api/world'
import type { Component, Schema } from '../../component/component'
import type { Relation } from '../../component/relation-types'
import type { Resource } from '../../resource/resource'
import { accessTo } from '../common/access'
import type { RecordedRun } from '../recording/recorded-run'
import type { RollbackWindow } from '../rollback/rollback-window'

/** What a tool needs to work on a world that it did not make. */
export interface Reflection {
  /** Every component that the world has met. */
  readonly components: readonly Component<Schema>[]
  /** Every many-to-many relation that it has met. */
  readonly relations: readonly Relation<Schema>[]
  /** Every resource that it has met. */
  readonly resources: readonly Resource<unknown>[]
  /** The clock that `world.profile` was given, if any. */
  readonly profileClock: (() => number) | undefined
  /** The recording in progress, if any. Of several, the oldest. */
  readonly recording:
    | {
        /** Where it starts. */
        readonly firstTick: number
        /** Gives the run so far, as `recorder.save` does. */
        readonly save: () => Uint8Array<ArrayBuffer>
      }
    | undefined
}

/**
 * Gives the descriptors that a world has met so far, so that a tool can read and write it through its usual methods.
 *
 * @example
 * ```ts
 * import { component, createWorld, i32 } from '@escapement/core'
 * import { reflect } from '@escapement/core/replay'
 *
 * const world = createWorld()
 * const hero = world.spawn(component('Health', { hp: i32(100) }))
 *
 * for (const each of reflect(world).components) {
 *   console.log(each.name, world.get(hero, each).hp) // => Health 100
 * }
 * ```
 * @see docs/inspector.md#tools-of-your-own
 */
export function reflect(world: World): Reflection {
  const access = accessTo(world)
  const run = access.observers.list.find((observer): observer is RecordedRun => 'toFile' in observer)
  return {
    ...(access.descriptors() as Pick<Reflection, 'components' | 'relations' | 'resources'> & object),
    profileClock: access.runner.now,
    recording: run && { firstTick: run.firstTick, save: () => run.toFile() },
  }
}

/** Found by shape, since it may come from another copy of this package. */
export function rollbackOf(access: ReplayAccess): RollbackWindow | undefined {
  return access.observers.list.find((observer): observer is RollbackWindow => 'clearInputs' in observer)
}
