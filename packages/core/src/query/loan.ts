const OUTSIDE = 0
const NOBODY = -1

/**
 * The array behind `slots()` or `ranges()`. Its memory is reused only once no loop can still be reading it: that is,
 * after the system that borrowed it has returned. Nobody knows when a loop outside a system ends, so that one is kept.
 */
export class Loan {
  /** The version of the selection that `view` holds. */
  version = -1
  private view = new Int32Array(0)
  private buffer = this.view
  private borrower = NOBODY

  lend(run: number): Int32Array {
    if (this.borrower !== OUTSIDE) this.borrower = run
    return this.view
  }

  /** An array of `length` that is safe to overwrite. */
  renew(version: number, length: number, run: number): Int32Array {
    const taken = this.borrower === OUTSIDE || this.borrower === run
    if (taken || this.buffer.length < length) {
      this.buffer = new Int32Array(taken ? length : length + (length >> 2))
      this.view = this.buffer
    }
    if (this.view.length !== length) this.view = this.buffer.subarray(0, length)
    this.borrower = NOBODY
    this.version = version
    return this.view
  }
}
