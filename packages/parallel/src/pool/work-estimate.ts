/** Reading the clock twice costs as much as a very small run, so only some runs on one thread are timed. */
const TIMED_EVERY = 8

/** How long a system's next run would take on one thread. It decides where work runs, and never what it gives. */
export class WorkEstimate {
  /** Unknown work is split, since that costs little if it is wrong. */
  private msPerMatch = Number.POSITIVE_INFINITY
  private untimedRuns = 0

  forMatches(count: number): number {
    return count * this.msPerMatch
  }

  /** Whether this run on one thread is to be timed. */
  isDue(): boolean {
    this.untimedRuns = (this.untimedRuns + 1) % TIMED_EVERY
    return this.untimedRuns === 0
  }

  record(ms: number, matches: number): void {
    if (matches > 0) this.msPerMatch = ms / matches
  }
}
