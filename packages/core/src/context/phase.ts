import { fail } from '../errors/core-error'
import type { Capture, Source, StatePart } from '../format/image'
import { sectionKey } from '../format/section-key'
import { tickOf } from '../format/sections'
import { Disposers } from './disposers'
import type { Scope } from './scope'

/** Where the world is in time, and what it is in the middle of. */
export class Phase implements StatePart {
  tick = 0
  rerun = false
  /** The earliest tick that a rollback can run again. */
  firstKeptTick = Number.POSITIVE_INFINITY
  /** True from `step`, `beginFrame`, `frame` or `restore` until it returns. */
  busy = false
  /** True while fixed systems run. */
  inTick = false
  running: Scope | undefined = undefined
  settingUp: Scope | undefined = undefined

  /** All that `world.dispose` tears down. */
  readonly disposers = new Disposers()

  requireSetup(what: string): Scope {
    return (
      this.settingUp ??
      fail(
        'setup-only',
        `${what} remembers things from one run of a system to the next. Call it once, in the system's set-up.`,
      )
    )
  }

  /** Where registrations go now: with the system being set up, or else with the world. */
  get owner(): Disposers {
    return this.settingUp?.disposers ?? this.disposers
  }

  /** Has the owner cancel a registration when it goes. Returns the way to cancel it sooner. */
  own(cancel: () => void): () => void {
    const disown = this.owner.add(cancel)
    return () => {
      disown()
      cancel()
    }
  }

  save(out: Capture): void {
    out.array(sectionKey.tick, Float64Array, 1)[0] = this.tick
  }

  load(input: Source): () => void {
    const tick = tickOf(input.saved.image)
    input.take(sectionKey.tick)
    return () => {
      this.tick = tick
    }
  }

  checkpoint(): () => void {
    const { tick } = this
    return () => {
      this.tick = tick
    }
  }
}
