import type { World } from '../../api/world'
import { checkInteger, checkOptions } from '../../errors/arguments'
import { accessTo } from '../common/access'
import { RecordedRun } from './recorded-run'

/** The settings of {@link createRecorder}. */
export interface RecorderOptions {
  /**
   * Ticks between hashes. A replay can place a departure only this closely.
   *
   * @defaultValue 60: about a second, at which hashing costs next to nothing
   */
  hashEvery?: number
}

/** A recording in progress. */
export interface Recorder {
  /** Where the recording starts. */
  readonly firstTick: number
  /**
   * The run so far as one file, for {@link openReplay}. Recording goes on.
   *
   * @example
   * ```ts
   * import { createWorld } from '@escapement/core'
   * import { createRecorder, openReplay } from '@escapement/core/replay'
   *
   * const world = createWorld()
   * const recorder = createRecorder(world)
   * world.step(50)
   * const early = recorder.save()
   * world.step(50)
   * const late = recorder.save()
   *
   * console.log(openReplay(createWorld(), early).lastTick) // => 1
   * console.log(openReplay(createWorld(), late).lastTick) // => 2
   * ```
   */
  save(): Uint8Array<ArrayBuffer>
  /**
   * Ends the recording. `save` still gives it.
   *
   * @example
   * ```ts
   * import { createWorld } from '@escapement/core'
   * import { createRecorder, openReplay } from '@escapement/core/replay'
   *
   * const world = createWorld()
   * const recorder = createRecorder(world)
   * world.step(50)
   * recorder.stop()
   * world.step(50)
   * console.log(openReplay(createWorld(), recorder.save()).lastTick) // => 1
   * ```
   */
  stop(): void
}

/**
 * Records the run that leads to a world's present state: a snapshot now, then each tick's inputs, with periodic hashes.
 * A rollback rewrites the recording with it. A restore, or a rewind to before its start, starts it anew.
 *
 * @example
 * ```ts
 * import { createWorld } from '@escapement/core'
 * import { createRecorder, openReplay } from '@escapement/core/replay'
 *
 * const world = createWorld()
 * const recorder = createRecorder(world)
 * for (let i = 0; i < 100; i++) world.step(50)
 *
 * const replay = openReplay(createWorld(), recorder.save())
 * console.log(replay.lastTick) // => 100
 * ```
 * @see docs/determinism.md#record-and-replay
 */
export function createRecorder(world: World, options: RecorderOptions = {}): Recorder {
  const access = accessTo(world)
  checkOptions('createRecorder', options, ['hashEvery'])
  const { hashEvery = 60 } = options
  checkInteger('hashEvery', hashEvery, 1)
  access.requireRest('createRecorder', true)

  const run = new RecordedRun(access, hashEvery)
  const unobserve = access.observers.add(run)
  let final: Uint8Array<ArrayBuffer> | undefined
  return {
    get firstTick() {
      return run.firstTick
    },
    save: () => final?.slice() ?? run.toFile(),
    stop() {
      final ??= run.toFile()
      unobserve()
    },
  }
}
