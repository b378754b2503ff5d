import type { Journal } from '../context/journal'
import { Listeners } from '../context/listeners'
import type { Phase } from '../context/phase'
import type { StepObservers } from '../context/step-observers'
import { CoreError, fail } from '../errors/core-error'
import { checksumOf } from '../format/envelope'
import type { Saved } from '../format/image'
import { canonical, readSnapshot, writeSnapshot } from '../format/snapshot-file'
import type { CustomStates } from './custom-state'
import type { State } from './state'

/** `hash`, `snapshot` and `restore`: when they may be called, and who hears of a restore. */
export class Snapshots {
  readonly restored = new Listeners('onRestore')
  private readonly heldWith = new WeakMap<Uint8Array, Saved['held']>()

  constructor(
    private readonly state: State,
    private readonly customStates: CustomStates,
    private readonly phase: Phase,
    private readonly journal: Journal,
    private readonly observers: StepObservers,
  ) {}

  hash(): string {
    return checksumOf(this.snapshot('world.hash'))
  }

  snapshot(what = 'world.snapshot'): Uint8Array<ArrayBuffer> {
    this.requireRest(what, false)
    const { image, held } = this.state.capture()
    const file = writeSnapshot(canonical(image))
    this.heldWith.set(file, held)
    return file
  }

  restore(file: Uint8Array): void {
    this.requireRest('world.restore', true)
    this.load({ image: readSnapshot(file), held: this.heldWith.get(file) ?? new Map() }, false)
  }

  /** `trusted` is for a moment of this world's own past, which never left memory. */
  load(saved: Saved, trusted: boolean): void {
    const { state, phase, journal } = this
    const commit = state.prepare(saved, trusted)
    const backup = trusted ? undefined : this.backup()
    let whole = false
    phase.busy = true
    try {
      // As a transaction, so that a bitECS observer that throws is heard once the restore is whole.
      journal.transact(false, () => {
        try {
          commit()
          whole = true
        } catch (error) {
          if (backup) state.prepare(backup, true)()
          throw error
        }
      })
    } finally {
      if (whole) this.announce(trusted)
      else phase.busy = false
    }
  }

  private announce(trusted: boolean): void {
    const { phase } = this
    try {
      for (const observer of this.observers.list) observer.afterRestore?.(trusted)
      this.restored.notify(phase.tick)
    } finally {
      phase.busy = false
    }
  }

  /** Reading is allowed from tick hooks, which run between ticks. Rewriting is not: the step is still under way. */
  requireRest(what: string, rewriting: boolean): void {
    const { phase, journal } = this
    if (phase.inTick || journal.depth > 0 || (rewriting && (phase.busy || phase.settingUp))) {
      const when = rewriting ? 'between steps' : 'between steps, or from onTickEnd'
      fail('world-busy', `${what} cannot be called while the world is in the middle of a change. Call it ${when}.`)
    }
  }

  /** Only custom state runs the user's code after a restore has begun, so only then can one fail halfway. */
  private backup(): Saved | undefined {
    if (this.customStates.byName.size === 0) return undefined
    try {
      return this.state.capture()
    } catch (error) {
      // A world that cannot be saved may still be overwritten.
      if (error instanceof CoreError && error.code === 'unsaveable') return undefined
      throw error
    }
  }
}
