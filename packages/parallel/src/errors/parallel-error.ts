/**
 * What went wrong, in a form that programs can rely on. Messages may be reworded; codes stay.
 *
 * - `invalid-argument`: an argument, option or param is unknown, of the wrong type or out of range.
 * - `duplicate-name`: two kernels of one pool or worker have one name, or a kernel gives one name to two things.
 * - `unknown-kernel`: the workers' module does not serve this kernel.
 * - `worker-failed`: a worker could not start, or it died.
 * - `worker-timeout`: a worker did not finish its part within `timeoutMs`.
 * - `data-race`: with `check`, a kernel's result could depend on how the work is split.
 */
export type ParallelErrorCode =
  'invalid-argument' | 'duplicate-name' | 'unknown-kernel' | 'worker-failed' | 'worker-timeout' | 'data-race'

/** Every error that this package raises. One from inside a tick arrives as the `cause` of a `CoreError`. */
export class ParallelError extends Error {
  /** Always `'ParallelError'`. */
  override readonly name = 'ParallelError'
  /** Which kind of fault this is. Branch on it, not on the message. */
  readonly code: ParallelErrorCode

  /** @hidden */
  constructor(code: ParallelErrorCode, message: string, options?: { cause: unknown }) {
    super(message, options)
    this.code = code
  }
}

export function fail(code: ParallelErrorCode, message: string): never {
  throw new ParallelError(code, message)
}
