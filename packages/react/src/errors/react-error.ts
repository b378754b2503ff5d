/**
 * What went wrong, in a form that programs can rely on. Messages may be reworded; codes stay.
 *
 * - `no-provider`: a hook was called with no `WorldProvider` above its component.
 * - `invalid-argument`: an argument, option or prop is of the wrong type. The message says what is allowed.
 */
export type ReactErrorCode = 'no-provider' | 'invalid-argument'

/** Every error that this package raises. What the world or the loop refuses arrives as their own error. */
export class ReactError extends Error {
  /** Always `'ReactError'`. */
  override readonly name = 'ReactError'
  /** Which kind of fault this is. Branch on it, not on the message. */
  readonly code: ReactErrorCode

  /** @hidden */
  constructor(code: ReactErrorCode, message: string) {
    super(message)
    this.code = code
  }
}
