import { checkFunction } from './arguments'
import { fail } from './core-error'

export function checkSynchronous(what: string, code: unknown): void {
  checkFunction(what, code)
  if (/Async|Generator/.test((code as object).constructor.name)) refuseAsync(what)
}

export function refusePromise(what: string, result: unknown): void {
  if (typeof (result as PromiseLike<unknown> | undefined)?.then === 'function') refuseAsync(what)
}

function refuseAsync(what: string): never {
  fail(
    'async-system',
    `${what} is async, but ticks are synchronous. Do slow work outside, and emit its result as an input.`,
  )
}
