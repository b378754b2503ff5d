import type { Journal } from '../context/journal'
import { Listeners } from '../context/listeners'
import type { Phase } from '../context/phase'
import type { StepObservers } from '../context/step-observers'
import { fail } from '../errors/core-error'
import type { FileBytes } from '../format/envelope'
import type { Saved } from '../format/image'
import { canonical, hashOf, readSnapshot, writeSnapshot } from '../format/snapshot-file'
import type { State } from './state'

/** `hash`, `snapshot` and `restore`: when they may be called, and who hears of a restore. */
export class Snapshots {
  readonly restored = new Listeners('onRestore')
  private readonly heldWith = new WeakMap<FileBytes, Saved['held']>()

  constructor(
    private readonly state: State,
    private readonly phase: Phase,
    private readonly journal: Journal,
    private readonly observers: StepObservers,
  ) {}

  hash(): string {
    this.requireRest('world.hash', false)
    return hashOf(canonical(this.state.capture().image))
  }

  snapshot(): Uint8Array<ArrayBuffer> {
    this.requireRest('world.snapshot', false)
    const { image, held } = this.state.capture()
    const file = writeSnapshot(canonical(image))
    this.heldWith.set(file, held)
    return file
  }

  restore(file: FileBytes): void {
    this.requireRest('world.restore', true)
    this.load({ image: readSnapshot(file), held: this.heldWith.get(file) ?? new Map() }, false)
  }

  /** `trusted` is for a moment of this world's own past, which never left memory. */
  load(saved: Saved, trusted: boolean): void {
    const { phase } = this
    let whole = false
    phase.busy = true
    try {
      const commit = this.state.prepare(saved, trusted)
      // As a transaction, so that an observer that throws is heard once the restore is whole.
      this.journal.transact(false, () => {
        commit()
        whole = true
      })
    } finally {
      if (whole) this.announce(saved, trusted)
      else phase.busy = false
    }
  }

  private announce(saved: Saved, trusted: boolean): void {
    try {
      for (const observer of this.observers.list) observer.afterRestore?.(trusted, saved)
      this.restored.notifyAll(this.phase.tick)
    } finally {
      this.phase.busy = false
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
}
