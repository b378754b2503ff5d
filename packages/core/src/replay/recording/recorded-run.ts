import type { ReplayAccess } from '../../api/replay-access'
import type { StepObserver } from '../../context/step-observers'
import type { Image, Saved } from '../../format/image'
import type { SavedInput } from '../../format/sections'
import { writeSnapshot } from '../../format/snapshot-file'
import { captureAfterLoad, withoutPendingInputs } from '../common/images'
import { type Recording, recordedHash, writeReplay } from './replay-file'
import { TickLog } from './tick-log'

/** Follows a world's steps and restores, and keeps the run that leads to its present state. */
export class RecordedRun implements StepObserver {
  firstTick!: number
  private start!: Image
  private logs!: Pick<Recording, 'steps' | 'inputs' | 'hashes'>
  /** The end of what is recorded. After a rewind it is ahead of the world, which may yet seek forward. */
  private lastTick!: number
  /** The latest tick to begin since a restore. If the world is still there, that tick threw. */
  private begunTick: number | undefined

  constructor(
    private readonly access: ReplayAccess,
    private readonly hashEvery: number,
  ) {
    this.begin(access.capture())
  }

  toFile(): Uint8Array<ArrayBuffer> {
    const { access, logs } = this
    access.requireRest('recorder.save', false)
    const { tick } = access.phase
    // A tick that threw is part of the run, so that the replay throws too. The state that it left has no hash to match.
    const crashed = this.begunTick === tick
    const lastTick = crashed ? tick + 1 : tick
    const hashes = logs.hashes.before(lastTick)
    if (!crashed) hashes.append(tick, recordedHash(access))
    const [steps, inputs] = [logs.steps.before(lastTick), logs.inputs.before(lastTick)]
    return writeReplay({ snapshot: writeSnapshot(this.start), lastTick, steps, inputs, hashes })
  }

  inputsDelivered(delivered: readonly SavedInput[], stepMs: number): void {
    const { tick } = this.access.phase
    const { steps, inputs, hashes } = this.logs
    const all = this.begunTick === tick ? [...(inputs.at(tick) ?? []), ...delivered] : delivered
    steps.truncate(tick)
    inputs.truncate(tick)
    hashes.truncate(tick + 1)
    if (stepMs !== steps.latest?.value) steps.append(tick, stepMs)
    if (all.length > 0) inputs.append(tick, all)
    this.begunTick = tick
    this.lastTick = tick + 1
  }

  stepFailed(stepMs: number): void {
    // It may have failed before its inputs were delivered, in a hook.
    this.inputsDelivered([], stepMs)
  }

  afterStep(): void {
    const { tick } = this.access.phase
    if ((tick - this.firstTick) % this.hashEvery === 0) this.logs.hashes.append(tick, recordedHash(this.access))
  }

  afterRestore(ownPast: boolean, saved: Saved): void {
    const { tick } = this.access.phase
    this.begunTick = undefined
    if (!ownPast || tick < this.firstTick || tick > this.lastTick) this.begin(captureAfterLoad(this.access, saved))
  }

  private begin({ image }: Saved): void {
    this.start = withoutPendingInputs(image)
    this.firstTick = this.lastTick = this.access.phase.tick
    this.logs = { steps: new TickLog(), inputs: new TickLog(), hashes: new TickLog() }
  }
}
