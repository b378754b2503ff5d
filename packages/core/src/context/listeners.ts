import { blame, type CoreError, combine } from '../errors/core-error'
import { checkSynchronous } from '../errors/synchronous'

/** The hooks for one moment in a world's life. Each is given a tick. */
export class Listeners {
  // A round of calls stops at the length that it found, and cancelling replaces the list, so a hook may do either.
  private hooks: { call: (tick: number) => void }[] = []

  constructor(private readonly name: string) {}

  add(call: (tick: number) => void): () => void {
    checkSynchronous(`An ${this.name} hook`, call)
    const hook = { call }
    this.hooks.push(hook)
    return () => {
      // A round of calls that is under way still has it.
      hook.call = () => {}
      this.hooks = this.hooks.filter((other) => other !== hook)
    }
  }

  /** Stops at the first hook that throws. */
  notify(tick: number): void {
    const { hooks } = this
    try {
      for (let i = 0, end = hooks.length; i < end; i++) hooks[i].call(tick)
    } catch (error) {
      throw this.failure(tick, error)
    }
  }

  /** Every hook is called, and only then are their errors thrown. */
  notifyAll(tick: number): void {
    const { hooks } = this
    let errors: unknown[] | undefined
    for (let i = 0, end = hooks.length; i < end; i++) {
      try {
        hooks[i].call(tick)
      } catch (error) {
        errors = [...(errors ?? []), error]
      }
    }
    if (errors) throw this.failure(tick, combine(errors))
  }

  private failure(tick: number, error: unknown): CoreError {
    return blame('hook-failed', `An ${this.name} hook threw at tick ${tick}`, error)
  }
}
