import { LONG_AGO } from '../format/pages'
import type { SlotSpace } from '../slots/slot-space'

/** An older snapshot counts as one of another run, which is the safe side. */
const MAX_SNAPSHOTS = 1024

/**
 * Tells whether a handle means the same thing in a snapshot as it does now. Only a restore can make it mean another: by turning
 * its slot back, or by bringing in another run. None of this is state.
 */
export class Lineage {
  /** When the world last had the state of each snapshot that it took or restored, by hash. */
  private readonly times = new Map<string, number>()
  private turnedAt: Float64Array | undefined = undefined
  private otherRunAt = 0

  constructor(private readonly space: SlotSpace) {}

  note(hash: string): void {
    const { times } = this
    times.delete(hash)
    times.set(hash, this.space.now())
    if (times.size > MAX_SNAPSHOTS) times.delete(times.keys().next().value as string)
  }

  /** {@link LONG_AGO} for one of another run. */
  timeOf(hash: string): number {
    const time = this.times.get(hash) ?? LONG_AGO
    return time < this.otherRunAt ? LONG_AGO : time
  }

  isSameSince(slot: number, time: number | undefined): boolean {
    return time === undefined || (this.turnedAt?.[slot] ?? 0) < time
  }

  restoring(takenAt: number | undefined): void {
    if (takenAt === LONG_AGO) this.otherRunAt = this.space.now()
  }

  turning(slot: number): void {
    this.turnedAt ??= this.space.column(Float64Array)
    this.turnedAt[slot] = this.space.time()
  }
}
