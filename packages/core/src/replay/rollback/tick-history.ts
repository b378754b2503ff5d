import type { InputQueue } from '../../api/replay-access'
import type { Input } from '../../context/step-observers'
import type { SavedInput } from '../../format/sections'
import { InputPlan } from './input-plan'

/** What one tick was given, apart from the planned inputs. */
interface TickRun {
  stepMs: number
  /** All that came through `world.emit`. */
  emitted: SavedInput[]
  /** Those of them that no tick hook emitted, and so that running the tick anew would not bring again. */
  fromOutside: SavedInput[]
  failed: boolean
}

/** The step and the inputs of each kept tick, so that it can be run again. */
export class TickHistory {
  readonly plan = new InputPlan()
  private readonly runs = new Map<number, TickRun>()
  /** The last tick to be given its inputs. If the world is still there it threw, and a step carries on from the throw. */
  private delivered: { tick: number; planned: ReadonlySet<SavedInput> } | undefined
  private latestTick = -1
  /** From the start of a step until its inputs are delivered: how many of them were there before its hooks ran. */
  private waitingAtStart = Number.POSITIVE_INFINITY
  /** What tick hooks emitted in a step that failed before delivering it. */
  private undelivered: readonly Input[] = []

  constructor(private readonly queue: InputQueue) {}

  stepMsOf(tick: number): number {
    return this.run(tick).stepMs
  }

  /** All that a re-run of the tick would be given. */
  inputsOf(tick: number): SavedInput[] {
    return [...this.run(tick).emitted, ...this.plan.at(tick)]
  }

  hasFailed(tick: number): boolean {
    return this.runs.get(tick)?.failed ?? false
  }

  setFailed(tick: number, failed: boolean): void {
    const run = this.runs.get(tick)
    if (run) run.failed = failed
  }

  isHalfRun(tick: number): boolean {
    return this.delivered?.tick === tick
  }

  /** A step that is no re-run begins, and with it a new future. */
  begin(tick: number, stepMs: number): void {
    const { queue, runs } = this
    if (!this.isHalfRun(tick)) {
      if (this.hasFailed(tick)) queue.replaceInputs([...this.run(tick).fromOutside, ...queue.inputs])
      runs.set(tick, { stepMs, emitted: [], fromOutside: [], failed: false })
    }
    Object.assign(this.run(tick), { stepMs, failed: false })
    for (let later = tick + 1; later <= this.latestTick; later++) runs.delete(later)
    this.latestTick = tick
    this.waitingAtStart = queue.inputs.length
    this.undelivered = []
  }

  noteFailure(tick: number, rerun: boolean): void {
    this.setFailed(tick, true)
    if (!rerun) this.undelivered = this.queue.inputs.slice(this.waitingAtStart)
    this.waitingAtStart = Number.POSITIVE_INFINITY
  }

  /** The hooks will emit these again when the tick starts anew. */
  dropUndelivered(): void {
    const undelivered = new Set(this.undelivered)
    if (undelivered.size > 0) this.queue.replaceInputs(this.queue.inputs.filter((input) => !undelivered.has(input)))
  }

  inputsFor(tick: number, rerun: boolean, waiting: readonly Input[]): readonly Input[] {
    const given = this.isHalfRun(tick) ? this.delivered?.planned : undefined
    return [...(rerun ? this.run(tick).emitted : waiting), ...this.plan.at(tick).filter((input) => !given?.has(input))]
  }

  noteDelivery(tick: number, rerun: boolean, inputs: readonly SavedInput[]): void {
    const planned = new Set(this.plan.at(tick))
    this.delivered = { tick, planned }
    if (rerun) return
    const run = this.run(tick)
    const emitted = inputs.filter((input) => !planned.has(input))
    run.emitted = run.emitted.concat(emitted)
    run.fromOutside = run.fromOutside.concat(emitted.slice(0, this.waitingAtStart))
    this.waitingAtStart = Number.POSITIVE_INFINITY
  }

  /** After a restore, no tick is half run. */
  noteRestore(): void {
    this.delivered = undefined
  }

  forgetBefore(first: number): void {
    // They were added in order.
    for (const tick of this.runs.keys()) {
      if (tick >= first) break
      this.runs.delete(tick)
    }
    this.plan.forgetBefore(first)
  }

  /** Keeps only the planned inputs from `first` on. */
  reset(first: number): void {
    this.runs.clear()
    this.latestTick = -1
    this.plan.forgetBefore(first)
  }

  private run(tick: number): TickRun {
    return this.runs.get(tick) as TickRun
  }
}
