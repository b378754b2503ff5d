/** Room for one loop at 240 Hz, or a dozen at 20 Hz. */
const SHARE = 0.2
/** How much unused budget carries over, for a few deadlines that happen to be close together. */
const MAX_BALANCE_MS = 10
/** Long enough that trying again costs a busy thread only a few percent. */
const BACK_OFF_MS = 500

/** Limits how much of the thread's time goes on blocking, however many loops ask for it. */
export class BlockingBudget {
  #balanceMs = MAX_BALANCE_MS
  #updatedMs = -Infinity
  #backOffUntilMs = -Infinity

  allowsBlocking(nowMs: number): boolean {
    return nowMs >= this.#backOffUntilMs
  }

  isOverHalfFull(nowMs: number): boolean {
    return this.#balanceAt(nowMs) > MAX_BALANCE_MS / 2
  }

  #balanceAt(nowMs: number): number {
    return Math.min(this.#balanceMs + (nowMs - this.#updatedMs) * SHARE, MAX_BALANCE_MS)
  }

  /** Records that the thread was blocked from `fromMs` to `toMs`. */
  spend(fromMs: number, toMs: number): void {
    // A stopped clock means fake timers, where blocking takes real time and gets no nearer to the deadline.
    if (toMs === fromMs) {
      this.#backOffUntilMs = Infinity
      return
    }
    this.#balanceMs = this.#balanceAt(toMs) - (toMs - fromMs)
    this.#updatedMs = toMs
    if (this.#balanceMs < 0) this.#backOffUntilMs = toMs + BACK_OFF_MS
  }
}
