import { BufferReuse } from './buffer-reuse'
import type { Selection } from './selection'

/** A selection's ranges or words. They are written again only when it has changed, and into the old buffer if that is free. */
export class PairList {
  private readonly reuse = new BufferReuse()
  private buffer = new Int32Array(0)
  private list = this.buffer

  constructor(
    private readonly selection: Selection,
    /** At least as many numbers as `write` will give. */
    private readonly bound: () => number,
    /** Tells how many numbers it wrote. */
    private readonly write: (out: Int32Array) => number,
  ) {}

  read(): Int32Array {
    const { selection, reuse } = this
    const { systemRunId } = selection.space
    selection.refresh()
    if (reuse.version !== selection.version) {
      const bound = this.bound()
      if (!reuse.advance(selection.version, systemRunId) || this.buffer.length < bound)
        this.list = this.buffer = new Int32Array(bound + (bound >> 2))
      const length = this.write(this.buffer)
      if (this.list.length !== length) this.list = this.buffer.subarray(0, length)
    }
    reuse.markRead(systemRunId)
    return this.list
  }
}
