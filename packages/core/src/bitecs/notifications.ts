import type { Query } from 'bitecs'
import type { ChangeObserver, Journal } from '../context/journal'
import { refuse } from './refs'

/**
 * Decides when bitECS's add and remove observers run. bitECS calls them in the middle of its own changes. In one of
 * ours they wait until it is whole, so they may change the world in turn, and what they throw cannot cut it short.
 */
export class Notifications implements ChangeObserver {
  /** True while we call bitECS ourselves. No code of the user's runs meanwhile. */
  collecting = false
  /** How many of our changes are under way. In a restore and in an undo there are none. */
  changes = 0
  /** True while the user's code runs on behalf of one of our changes. */
  private observing = false
  private readonly waiting: (() => void)[] = []

  constructor(private readonly journal: Journal) {}

  watch(query: Query): void {
    for (const observable of [query.addObservable, query.removeObservable]) {
      const { notify, subscribe } = observable
      let observed = false
      observable.subscribe = (observer) => {
        observed = true
        return subscribe(observer)
      }
      observable.notify = (slot) => {
        if (!observed) return
        if (this.collecting) this.waiting.push(() => notify(slot))
        else {
          this.flush()
          if (this.observing) this.observe(() => notify(slot))
          else notify(slot)
        }
      }
    }
  }

  around<T>(change: () => T): T {
    if (this.observing) {
      refuse(
        "A bitECS observer cannot spawn, despawn, add or remove through the world's own methods",
        "Use bitECS's functions there, or world.onAdd and world.onRemove",
      )
    }
    this.changes++
    try {
      return change()
    } finally {
      this.flush()
      this.changes--
    }
  }

  flush(): void {
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) this.observe(next)
  }

  /** Makes one of our own calls to bitECS. */
  collect(call: () => void): void {
    this.collecting = true
    try {
      call()
    } finally {
      this.collecting = false
    }
    if (this.changes === 0) this.flush()
  }

  /** Runs the user's code, and keeps what it throws until the change is whole. Returns whether it ran to its end. */
  observe(call: () => void): boolean {
    const { observing } = this
    this.observing = true
    try {
      call()
      return true
    } catch (error) {
      this.journal.report('A bitECS observer', error)
      return false
    } finally {
      this.observing = observing
    }
  }

  /** Passes on to the world what the user has asked of bitECS. */
  route(change: () => void): void {
    const { observing } = this
    if (observing && this.changes === 0) {
      refuse('A bitECS observer cannot change entities or our components during a restore', 'Use world.onRestore')
    }
    this.flush()
    this.observing = false
    try {
      change()
    } finally {
      this.observing = observing
    }
  }
}
