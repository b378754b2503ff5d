import type { ReplayAccess } from '../../api/replay-access'
import type { Input, StepObserver } from '../../context/step-observers'
import { badArgument, checkFunction } from '../../errors/arguments'
import { fail } from '../../errors/core-error'
import type { EventType } from '../../event/event'
import type { FileBytes } from '../../format/envelope'
import type { Saved } from '../../format/image'
import { type SavedInput, tickOf } from '../../format/sections'
import { readSnapshot } from '../../format/snapshot-file'
import { checkTick } from '../common/check-tick'
import { packed, sameImage, withoutPendingInputs } from '../common/images'
import { Frames } from './frames'
import type { InputPlan } from './input-plan'
import { TickHistory } from './tick-history'

const TOO_OLD = 'Raise pastTicks in createRollback, or restore a fresh snapshot.'

/** Decides when a world goes back and how far it runs again. It changes nothing of its own until a restore is whole. */
export class RollbackWindow implements StepObserver {
  readonly frames: Frames
  readonly history: TickHistory
  private readonly phase: ReplayAccess['phase']
  /** Inside `batch`: the earliest tick that was given an input. */
  private batchedFrom: number | undefined
  /** The changes to inputs in the call or batch under way, to be taken back if the world refuses to rewind for them. */
  private readonly uncommitted: { tick: number; undo: () => void; givenAt: number }[] = []
  /** From going back until the present is reached again. The desync finder sets `phase.rerun` without it. */
  private revisit: { restored: boolean } | undefined
  /** The present that a re-run failed to reach, until a step starts another future. */
  private unreachedTick: number | undefined
  private stopped = false
  private readonly unobserve: () => void

  constructor(
    private readonly access: ReplayAccess,
    private readonly pastTicks: number,
    private readonly futureTicks: number,
  ) {
    access.requireRest('createRollback', true)
    if (access.observers.list.some((observer) => observer.supplyInputs)) {
      fail('world-busy', 'This world has a rollback already. Stop that one first.')
    }
    // Refuses a world that cannot be saved now, and not in the middle of a game.
    access.capture()
    this.phase = access.phase
    this.frames = new Frames(access, access.phase.tick)
    this.history = new TickHistory(access.queue)
    this.unobserve = access.observers.add(this)
  }

  get firstTick(): number {
    return this.frames.firstTick
  }

  get lastTick(): number {
    return Math.max(this.phase.tick, this.frames.lastTick)
  }

  input<T>(tick: number, event: EventType<T>, payload: T, order = 0): void {
    this.changeInputs('rollback.input', tick, (plan) => {
      if (!Number.isFinite(order)) badArgument('The order of an input', 'a finite number', order)
      plan.add(tick, order, this.access.queue.encodePayload(event, payload), event.limit)
    })
  }

  clearInputs(tick: number): void {
    this.changeInputs('rollback.clearInputs', tick, (plan) => plan.clear(tick))
  }

  batch(receive: () => void): void {
    checkFunction('The argument of rollback.batch', receive)
    const outermost = this.batchedFrom === undefined
    this.batchedFrom ??= Number.POSITIVE_INFINITY
    try {
      receive()
    } finally {
      if (outermost && !this.stopped) {
        const from = Math.max(this.batchedFrom, this.firstTick)
        this.batchedFrom = undefined
        this.rerunFrom(from)
      }
    }
  }

  correct(snapshot: FileBytes): boolean {
    this.requireRest('rollback.correct', true)
    const present = this.phase.tick
    const image = readSnapshot(snapshot)
    const tick = tickOf(image)
    checkTick('the rollback window', Math.min(tick, present), this.firstTick, present, TOO_OLD)
    const own = tick < present ? (this.frames.at(tick) as Saved) : this.access.capture()
    const differs = !sameImage(withoutPendingInputs(packed(own.image)), withoutPendingInputs(image))
    if (differs) this.runAgain({ image, held: own.held }, false, present)
    else this.forgetBefore(tick)
    return differs
  }

  seek(tick: number): void {
    this.requireRest('rollback.seek', true)
    checkTick('the rollback window', tick, this.firstTick, this.lastTick)
    const { frames, phase } = this
    const from = phase.tick
    if (tick === from && !(this.history.hasFailed(tick) && frames.at(tick))) return
    const { lastTick } = frames
    if (!frames.at(from)) frames.capture()
    try {
      this.load(frames.at(tick) as Saved, true)
    } finally {
      if (phase.tick === from) frames.dropAfter(lastTick)
    }
  }

  retry(): void {
    this.requireRest('rollback.retry', true)
    const { tick } = this.phase
    if (this.unreachedTick === undefined) this.seek(tick)
    else this.runAgain(this.frames.at(tick) ?? this.frames.capture(), true, this.unreachedTick)
  }

  stop(): void {
    this.stopped = true
    // A stop from a system or hook must not strand the world in the past.
    if (this.revisit) return
    this.unobserve()
    this.phase.firstKeptTick = Number.POSITIVE_INFINITY
    this.frames.reset(this.firstTick)
  }

  beforeStep(stepMs: number): void {
    const { frames, history } = this
    const { tick } = this.phase
    if (this.revisit) {
      if (!frames.at(tick)) frames.capture()
      history.setFailed(tick, false)
      return
    }
    // The frame from before a throw stays, since the inputs would run twice from one taken now.
    if (!history.isHalfRun(tick)) frames.capture()
    history.begin(tick, stepMs)
    this.unreachedTick = undefined
    this.forgetBefore(tick + 1 - this.pastTicks)
    this.phase.firstKeptTick = this.firstTick
  }

  supplyInputs(waiting: readonly Input[]): readonly Input[] {
    const rerun = this.revisit !== undefined
    return this.stopped && !rerun ? waiting : this.history.inputsFor(this.phase.tick, rerun, waiting)
  }

  inputsDelivered(inputs: readonly SavedInput[]): void {
    this.history.noteDelivery(this.phase.tick, this.revisit !== undefined, inputs)
  }

  stepFailed(): void {
    this.history.noteFailure(this.phase.tick, this.revisit !== undefined)
  }

  /** The window moves here, so that it has moved even if an onRestore hook throws. */
  afterRestore(ownPast: boolean): void {
    const { frames, history, revisit } = this
    const { tick } = this.phase
    history.noteRestore()
    if (revisit) {
      revisit.restored = true
      // Frames saved after this tick are stale: they lack the new input. After a correction, so is its own.
      frames.dropAfter(ownPast ? tick : tick - 1)
      if (!ownPast) this.forgetBefore(tick)
    } else if (!ownPast || !frames.at(tick)) {
      frames.reset(tick)
      history.reset(tick)
      this.unreachedTick = undefined
    }
  }

  private requireRest(what: string, rewriting: boolean): void {
    if (this.stopped) fail('invalid-argument', `${what} was called after rollback.stop(). Make a new rollback.`)
    this.access.requireRest(what, rewriting)
  }

  private changeInputs(what: string, tick: number, change: (plan: InputPlan) => void): void {
    const { phase, firstTick } = this
    // A tick hook that gives inputs runs again in a re-run, and they are here already.
    if (phase.rerun && !phase.inTick) return
    this.requireRest(what, tick < phase.tick)
    const remedy = tick < firstTick ? TOO_OLD : 'Raise futureTicks in createRollback.'
    checkTick('the rollback window', tick, firstTick, phase.tick + this.futureTicks, remedy)
    const undo = this.history.plan.checkpoint(tick)
    change(this.history.plan)
    this.uncommitted.push({ tick, undo, givenAt: phase.tick })
    if (this.batchedFrom === undefined) this.rerunFrom(tick)
    else this.batchedFrom = Math.min(this.batchedFrom, tick)
  }

  private rerunFrom(tick: number): void {
    const present = this.phase.tick
    const uncommitted = this.uncommitted.splice(0)
    // An onRestore hook gave the input, and the re-run that is under way will come to it.
    if (this.revisit) return
    if (tick >= present) {
      this.frames.dropAfter(tick)
      return
    }
    this.runAgain(this.frames.at(tick) as Saved, true, present, () => {
      for (const { tick, undo, givenAt } of uncommitted.reverse()) {
        const ranInBatch = tick >= givenAt && tick < present
        if (!ranInBatch) undo()
      }
    })
  }

  /** Restores a state, and runs up to `present` again. */
  private runAgain(saved: Saved, trusted: boolean, present: number, ifRefused?: () => void): void {
    const { phase, history } = this
    const revisit = { restored: false }
    this.revisit = revisit
    try {
      this.load(saved, trusted)
      phase.rerun = true
      this.keepingInputs(() => {
        while (phase.tick < present) this.access.step(history.stepMsOf(phase.tick))
      })
    } finally {
      phase.rerun = false
      this.revisit = undefined
      if (!revisit.restored) ifRefused?.()
      else if (phase.tick < present) {
        history.setFailed(phase.tick, true)
        this.unreachedTick ??= present
      } else if (phase.tick >= (this.unreachedTick ?? 0)) this.unreachedTick = undefined
      if (this.stopped) this.stop()
    }
  }

  /** The inputs that wait for the next new tick are no part of the past, so they go on waiting. */
  private keepingInputs(travel: () => void): void {
    const { queue } = this.access
    const waiting = [...queue.inputs]
    try {
      travel()
    } finally {
      queue.replaceInputs(waiting)
    }
  }

  private load(saved: Saved, trusted: boolean): void {
    this.keepingInputs(() => this.access.load(saved, trusted))
    this.history.dropUndelivered()
  }

  private forgetBefore(tick: number): void {
    if (tick <= this.firstTick) return
    this.frames.dropBefore(tick)
    this.history.forgetBefore(tick)
  }
}
