import type { ReplayAccess } from '../../api/replay-access'
import type { StepObserver } from '../../context/step-observers'
import { badArgument, checkFunction } from '../../errors/arguments'
import { fail } from '../../errors/core-error'
import type { EventType } from '../../event/event'
import type { Image, Saved } from '../../format/image'
import { type SavedInput, tickOf } from '../../format/sections'
import { readSnapshot } from '../../format/snapshot-file'
import { checkTick } from '../common/check-tick'
import { sameImage, withoutPendingInputs } from '../common/images'
import { InputPlan } from './input-plan'
import { packed } from './packed'
import type { Rollback } from './rollback'

/** The state just before a tick, and what that tick was then given. */
interface Frame {
  saved: Saved
  stepMs: number
  emitted: readonly SavedInput[]
}

const TOO_OLD = 'Raise pastTicks in createRollback, or restore a fresh snapshot.'

export class RollbackWindow implements Rollback, StepObserver {
  /** Consecutive ticks from `first` on. */
  private frames: Frame[] = []
  private first: number
  private readonly plan = new InputPlan()
  /** The memory of the last frame to be dropped, for the next one. */
  private spare: Image | undefined
  /** Inside `batch`: the earliest tick that was given an input. */
  private batchedFrom: number | undefined
  /** The inputs of the call or batch under way, to be taken back if the world refuses to rewind for them. */
  private readonly uncommitted: { tick: number; input: SavedInput; givenAt: number }[] = []
  /** The tick whose frame was just loaded, and so need not be taken again. */
  private loaded: number | undefined
  /** True from going back until the present is reached again. The desync finder sets `phase.rerun` without it. */
  private revisiting = false
  /** The last tick to be given its inputs. If the world is still there a system threw, and the next step is a retry. */
  private begun: { tick: number; planned: readonly SavedInput[] } | undefined
  private stopped = false
  private readonly unobserve: () => void

  constructor(
    private readonly access: ReplayAccess,
    private readonly pastTicks: number,
    private readonly futureTicks: number,
  ) {
    access.requireRest('createRollback', true)
    if (access.observers.list.some((observer) => observer.gatherInputs)) {
      fail('world-busy', 'This world has a rollback already. Stop that one first.')
    }
    // Refuses a world that cannot be saved now, and not in the middle of a game.
    this.spare = access.capture().image
    this.first = access.phase.tick
    this.unobserve = access.observers.add(this)
  }

  get firstTick(): number {
    return this.first
  }

  get lastTick(): number {
    return Math.max(this.access.phase.tick, this.first + this.frames.length - 1)
  }

  input<T>(tick: number, event: EventType<T>, payload: T, order = 0): void {
    const { phase, queue } = this.access
    // A tick hook that gives inputs runs again in a re-run, and they are here already.
    if (phase.rerun && !phase.inTick) return
    this.requireRest('rollback.input', tick < phase.tick)
    if (!Number.isFinite(order)) badArgument('The order of an input', 'a finite number', order)
    const remedy = tick < this.first ? TOO_OLD : 'Raise futureTicks in createRollback.'
    checkTick('the rollback window', tick, this.first, phase.tick + this.futureTicks, remedy)
    const input = queue.encodePayload(event, payload)
    this.plan.add(tick, order, input, event.limit)
    this.uncommitted.push({ tick, input, givenAt: phase.tick })
    if (this.batchedFrom === undefined) this.rerunFrom(tick)
    else this.batchedFrom = Math.min(this.batchedFrom, tick)
  }

  batch(receive: () => void): void {
    checkFunction('The argument of rollback.batch', receive)
    const outermost = this.batchedFrom === undefined
    this.batchedFrom ??= Number.POSITIVE_INFINITY
    try {
      receive()
    } finally {
      if (outermost && !this.stopped) {
        const from = Math.max(this.batchedFrom, this.first)
        this.batchedFrom = undefined
        this.rerunFrom(from)
      }
    }
  }

  correct(snapshot: Uint8Array): boolean {
    this.requireRest('rollback.correct', true)
    const { phase } = this.access
    const present = phase.tick
    const image = readSnapshot(snapshot)
    const tick = tickOf(image)
    checkTick('the rollback window', Math.min(tick, present), this.first, present, TOO_OLD)
    const own = tick < present ? this.frames[tick - this.first].saved : this.access.capture()
    const differs = !sameImage(withoutPendingInputs(packed(own.image)), withoutPendingInputs(image))
    if (!differs) {
      this.forgetBefore(tick)
      return false
    }
    this.revisit(() => {
      this.load({ image, held: own.held }, false)
      this.forgetAfter(present - 1)
    })
    return true
  }

  seek(tick: number): void {
    this.requireRest('rollback.seek', true)
    checkTick('the rollback window', tick, this.first, this.lastTick)
    const { phase } = this.access
    if (tick === phase.tick) return
    this.frames[phase.tick - this.first] ??= { saved: this.access.capture(new Map()), stepMs: 0, emitted: [] }
    this.load(this.frames[tick - this.first].saved, true)
  }

  stop(): void {
    this.stopped = true
    // A stop from a system or hook must not strand the world in the past.
    if (this.revisiting) return
    this.unobserve()
    this.spare = undefined
    this.frames = []
  }

  beforeStep(stepMs: number): void {
    const { phase } = this.access
    const index = phase.tick - this.first
    const reloaded = this.loaded === phase.tick
    this.loaded = undefined
    if (reloaded) return
    if (this.begun?.tick === phase.tick) {
      // The frame from before the throw stays, since the inputs would run twice from one taken now.
      this.frames[index].stepMs = stepMs
      this.forgetAfter(phase.tick)
      return
    }
    const saved = this.access.capture(this.spare ?? new Map())
    const old: Frame | undefined = this.frames[index]
    this.spare = old?.saved.image
    this.frames[index] = { saved, stepMs, emitted: this.revisiting ? old.emitted : [] }
    if (this.revisiting) return
    this.forgetAfter(phase.tick)
    this.forgetBefore(phase.tick + 1 - this.pastTicks)
  }

  gatherInputs(): void {
    if (this.stopped && !this.revisiting) return
    const { phase, queue } = this.access
    const frame = this.frames[phase.tick - this.first]
    if (!this.revisiting) frame.emitted = [...frame.emitted, ...queue.inputs.map((input) => queue.encode(input))]
    const planned = this.plan.at(phase.tick)
    const given = this.begun?.tick === phase.tick && new Set(this.begun.planned)
    const fresh = given ? planned.filter((input) => !given.has(input)) : planned
    this.begun = { tick: phase.tick, planned }
    queue.replaceInputs([...(this.revisiting ? frame.emitted : queue.inputs), ...fresh])
  }

  afterRestore(ownPast: boolean): void {
    const { tick } = this.access.phase
    this.begun = undefined
    // A correction. Done here, so that the window has moved even if an onRestore hook throws.
    if (this.revisiting && !ownPast) this.forgetBefore(tick)
    if (this.revisiting || (ownPast && this.frames[tick - this.first])) return
    this.frames = []
    this.first = tick
    this.plan.forgetBefore(tick)
  }

  private requireRest(what: string, rewriting: boolean): void {
    if (this.stopped) fail('invalid-argument', `${what} was called after rollback.stop(). Make a new rollback.`)
    this.access.requireRest(what, rewriting)
  }

  private rerunFrom(tick: number): void {
    const { phase } = this.access
    const present = phase.tick
    const uncommitted = this.uncommitted.splice(0)
    // An onRestore hook gave the input, and the re-run that is under way will come to it.
    if (this.revisiting) return
    if (tick >= present) {
      this.forgetAfter(tick)
      return
    }
    this.revisit(() => {
      try {
        this.load(this.frames[tick - this.first].saved, true)
      } finally {
        if (phase.tick === present) this.withdraw(uncommitted)
        else this.forgetAfter(present - 1)
      }
      this.loaded = tick
    })
  }

  private withdraw(inputs: typeof this.uncommitted): void {
    for (const { tick, input, givenAt } of inputs) {
      const ranInBatch = tick >= givenAt && tick < this.access.phase.tick
      if (!ranInBatch) this.plan.remove(tick, input)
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
  }

  /** Goes back, and runs up to the present again. */
  private revisit(goBack: () => void): void {
    const { phase } = this.access
    const present = phase.tick
    this.revisiting = true
    try {
      goBack()
      phase.rerun = true
      this.keepingInputs(() => {
        while (phase.tick < present) this.access.step(this.frames[phase.tick - this.first].stepMs)
      })
    } finally {
      phase.rerun = this.revisiting = false
      this.loaded = undefined
      if (this.stopped) this.stop()
    }
  }

  /** Frames saved after this tick are stale: they lack the new input. */
  private forgetAfter(tick: number): void {
    this.frames.length = Math.min(this.frames.length, Math.max(tick + 1 - this.first, 0))
  }

  private forgetBefore(tick: number): void {
    if (tick <= this.first) return
    const dropped = this.frames.splice(0, tick - this.first)
    this.spare ??= dropped[0]?.saved.image
    this.first = tick
    this.plan.forgetBefore(tick)
  }
}
