/** A token bucket that holds two seconds' worth. */
export class Allowance {
  private left: number
  private atMs: number | undefined

  constructor(readonly perSecond: number) {
    this.left = 2 * perSecond
  }

  /** Takes `amount` if there is that much. */
  spend(amount: number, nowMs: number): boolean {
    this.left = Math.min(this.left + ((nowMs - (this.atMs ?? nowMs)) * this.perSecond) / 1000, 2 * this.perSecond)
    this.atMs = nowMs
    if (amount > this.left) return false
    this.left -= amount
    return true
  }
}
