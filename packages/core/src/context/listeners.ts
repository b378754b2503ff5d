import { blame } from '../errors/core-error'
import { checkSynchronous } from '../errors/synchronous'

/** The hooks for one moment in a world's life. Each is given a tick. */
export class Listeners {
  // Replaced and never edited, so a hook may register or cancel hooks.
  private hooks: readonly { call: (tick: number) => void }[] = []

  constructor(private readonly name: string) {}

  add(call: (tick: number) => void): () => void {
    checkSynchronous(`An ${this.name} hook`, call)
    const hook = { call }
    this.hooks = [...this.hooks, hook]
    return () => {
      // A round of calls that is under way still has it.
      hook.call = () => {}
      this.hooks = this.hooks.filter((other) => other !== hook)
    }
  }

  notify(tick: number): void {
    const { hooks } = this
    try {
      for (let i = 0; i < hooks.length; i++) hooks[i].call(tick)
    } catch (error) {
      throw blame('hook-failed', `An ${this.name} hook threw at tick ${tick}`, error)
    }
  }
}
