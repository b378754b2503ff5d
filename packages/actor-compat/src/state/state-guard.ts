import type { WriteLock } from '../binding/accessors'
import { fail } from '../errors/actor-error'

/** Keeps the game's code from changing actors, rooms and bindings while a save or a restore runs it. */
export class StateGuard implements WriteLock {
  locked = false
  private active = false

  /** With `locked`, writes to bound properties are ignored as well. */
  during<T>(work: () => T, locked = false): T {
    const outer = { active: this.active, locked: this.locked }
    this.active = true
    this.locked ||= locked
    try {
      return work()
    } finally {
      Object.assign(this, outer)
    }
  }

  check(method: string): void {
    if (!this.active) return
    const what = `actors.${method} was called during a save or a restore, which keeps actors, rooms and bindings itself`
    fail('group-busy', `${what}. Call it from init or update, not from a constructor, save or load.`)
  }
}
