import { fail } from '../errors/actor-error'

/** Keeps the game's code from changing actors, rooms and bindings while a save or a restore runs it. */
export class StateGuard {
  private active = false

  during<T>(work: () => T): T {
    const outer = this.active
    this.active = true
    try {
      return work()
    } finally {
      this.active = outer
    }
  }

  check(method: string): void {
    if (!this.active) return
    const what = `actors.${method} was called during a save or a restore, which keeps actors, rooms and bindings itself`
    fail('group-busy', `${what}. Call it from init or update, not from a constructor, save or load.`)
  }
}
