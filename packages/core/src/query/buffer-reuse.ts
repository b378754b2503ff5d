const OUTSIDE_SYSTEMS = 0
const NONE = -1

/**
 * Decides when the array behind `slots()` or `ranges()` may be overwritten: once the system that last read it has
 * returned. Nobody knows when a loop outside a system ends, so an array that was read there is never reused.
 */
export class BufferReuse {
  /** The version of the selection that the array holds. */
  version = -1
  private readerRunId = NONE

  markRead(systemRunId: number): void {
    if (this.readerRunId !== OUTSIDE_SYSTEMS) this.readerRunId = systemRunId
  }

  /** Moves on to a new version, and tells whether the old array may be used for it. */
  advance(version: number, systemRunId: number): boolean {
    const reusable = this.readerRunId !== OUTSIDE_SYSTEMS && this.readerRunId !== systemRunId
    this.readerRunId = NONE
    this.version = version
    return reusable
  }
}
