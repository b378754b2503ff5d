const OUTSIDE = 0
const NOBODY = -1

/**
 * Who has the array behind `slots()` or `ranges()`. It is overwritten only once no loop can still be reading it: that
 * is, after the system that borrowed it has returned. Nobody knows when a loop outside a system ends, so that one is kept.
 */
export class Loan {
  /** The version of the selection that the array holds. */
  version = -1
  private borrower = NOBODY

  lend(run: number): void {
    if (this.borrower !== OUTSIDE) this.borrower = run
  }

  /** Moves on to a new version, and tells whether the old array may be used for it. */
  recall(version: number, run: number): boolean {
    const free = this.borrower !== OUTSIDE && this.borrower !== run
    this.borrower = NOBODY
    this.version = version
    return free
  }
}
