import { MAX_LEAD_TICKS } from '../protocol'

/** One tick because the two loops are out of phase, and one for jitter. */
const MARGIN_TICKS = 2
const SAMPLES = 4

/** How far ahead of the server's last word a client should run. Round trips are counted in ticks, so it needs no clock. */
export class Lead {
  private roundTrips = [0]

  addRoundTrip(ticks: number): void {
    this.roundTrips = [...this.roundTrips, ticks].slice(-SAMPLES)
  }

  /** Goes by the slowest recent trip, since an early input costs less than a late one. */
  get ticks(): number {
    return Math.min(Math.max(...this.roundTrips), MAX_LEAD_TICKS - 2 * MARGIN_TICKS) + MARGIN_TICKS
  }
}
