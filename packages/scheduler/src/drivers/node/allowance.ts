/** Room for one loop at 240 Hz, or a dozen at 20 Hz. */
const SHARE = 0.2
/** How much unused allowance can be saved up, for a few deadlines that happen to be close together. */
const SAVINGS_MS = 10
/** Long enough that trying again costs a crowded thread only a few percent. */
const BACK_OFF_MS = 500

/** Limits how much of the thread's time goes on blocking, however many loops ask for it. */
export class Allowance {
  #balanceMs = SAVINGS_MS
  #updatedMs = -Infinity
  #closedUntilMs = -Infinity

  isOpen(nowMs: number): boolean {
    return nowMs >= this.#closedUntilMs
  }

  isAmple(nowMs: number): boolean {
    return this.#balanceAt(nowMs) > SAVINGS_MS / 2
  }

  #balanceAt(nowMs: number): number {
    return Math.min(this.#balanceMs + (nowMs - this.#updatedMs) * SHARE, SAVINGS_MS)
  }

  /** Pays for having blocked from `fromMs` to `toMs`. */
  spend(fromMs: number, toMs: number): void {
    // A stopped clock means fake timers, where blocking takes real time and gets no nearer to the deadline.
    if (toMs === fromMs) {
      this.#closedUntilMs = Infinity
      return
    }
    this.#balanceMs = this.#balanceAt(toMs) - (toMs - fromMs)
    this.#updatedMs = toMs
    if (this.#balanceMs < 0) this.#closedUntilMs = toMs + BACK_OFF_MS
  }
}
