import type { World } from '../../api/world'
import { checkInteger, checkOptions } from '../../errors/arguments'
import { accessTo } from '../common/access'
import { type Recording, recordedHash, recordedSnapshot, writeReplay } from './replay-file'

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
  /** The run so far as one file, for {@link openReplay}. Recording goes on. */
  save(): Uint8Array<ArrayBuffer>
  /** Ends the recording. `save` still gives it. */
  stop(): void
}

/**
 * Records the run that leads to a world's present state: a snapshot now, then each tick's inputs, with periodic hashes.
 * A rollback rewrites the recording with it. A restore, or a rewind to before its start, starts it anew.
 *
 * @example
 * ```ts
 * const recorder = createRecorder(world)
 * // …play…
 * writeFileSync('bug.replay', recorder.save())
 * ```
 */
export function createRecorder(world: World, options: RecorderOptions = {}): Recorder {
  const access = accessTo(world)
  const { phase, queue } = access
  checkOptions('createRecorder', options, ['hashEvery'])
  const { hashEvery = 60 } = options
  checkInteger('hashEvery', hashEvery, 1)
  access.requireRest('createRecorder', true)

  let firstTick: number
  let recording: Recording
  let currentStepMs: number | undefined
  let final: Uint8Array<ArrayBuffer> | undefined

  function begin(): void {
    const snapshot = recordedSnapshot(access)
    firstTick = phase.tick
    recording = { snapshot, lastTick: firstTick, steps: new Map(), inputs: new Map(), hashes: new Map() }
    currentStepMs = undefined
  }

  function save(): Uint8Array<ArrayBuffer> {
    if (final) return final.slice()
    access.requireRest('recorder.save', false)
    const { tick } = phase
    const before = <T>(entries: Map<number, T>) => new Map([...entries].filter(([at]) => at < tick))
    return writeReplay({
      snapshot: recording.snapshot,
      lastTick: tick,
      steps: before(recording.steps),
      inputs: before(recording.inputs),
      hashes: before(recording.hashes).set(tick, recordedHash(access)),
    })
  }

  /** After a rewind, the ticks ahead stay until a step replaces them, since the world may yet seek forward. */
  function dropFuture(): void {
    const { steps, inputs, hashes, lastTick } = recording
    for (let tick = phase.tick; tick < lastTick; tick++) {
      steps.delete(tick)
      inputs.delete(tick)
      hashes.delete(tick + 1)
    }
    currentStepMs = [...steps.values()].at(-1)
  }

  begin()
  const unobserve = access.observers.add({
    seeInputs(stepMs) {
      const inputs = queue.inputs.map((input) => queue.encode(input))
      if (phase.tick < recording.lastTick) dropFuture()
      if (stepMs !== currentStepMs) recording.steps.set(phase.tick, stepMs)
      if (inputs.length > 0) recording.inputs.set(phase.tick, inputs)
      currentStepMs = stepMs
      recording.lastTick = phase.tick + 1
    },
    afterStep() {
      if ((phase.tick - firstTick) % hashEvery === 0) recording.hashes.set(phase.tick, recordedHash(access))
    },
    afterRestore(ownPast) {
      if (!ownPast || phase.tick < firstTick || phase.tick > recording.lastTick) begin()
    },
  })

  return {
    get firstTick() {
      return firstTick
    },
    save,
    stop() {
      final ??= save()
      unobserve()
    },
  }
}
