import { ByteReader, ByteWriter } from '../../format/bytes'

/** Starting an edit costs about this many bytes, so a shorter stretch of equal bytes is cheaper sent again. */
const EDIT_COST = 2

/**
 * Writes the edits that turn `base` into `next`, as the caller walks through both. Each edit keeps some bytes, drops
 * some and inserts some; what follows the last one is kept.
 */
export class EditWriter {
  private readonly out = new ByteWriter()
  private baseAt = 0
  private nextAt = 0
  /** Where the last written edit ended in `base`. */
  private written = 0
  private open: { baseStart: number; nextStart: number; baseEnd: number; nextEnd: number } | undefined

  constructor(
    private readonly base: Uint8Array,
    private readonly next: Uint8Array,
  ) {}

  /** Moves over `length` bytes of both, editing those that differ. */
  compare(length: number): void {
    const { base, next } = this
    for (const end = this.baseAt + length; this.baseAt < end; ) {
      if (base[this.baseAt] !== next[this.nextAt]) this.replace(1, 1)
      else {
        this.baseAt++
        this.nextAt++
      }
    }
  }

  replace(dropped: number, inserted: number): void {
    if (dropped + inserted === 0) return
    if (this.open && this.baseAt - this.open.baseEnd > EDIT_COST) this.close()
    this.open ??= { baseStart: this.baseAt, nextStart: this.nextAt, baseEnd: 0, nextEnd: 0 }
    this.open.baseEnd = this.baseAt += dropped
    this.open.nextEnd = this.nextAt += inserted
  }

  finish(): Uint8Array {
    this.close()
    return this.out.finish()
  }

  private close(): void {
    const { open, out } = this
    if (!open) return
    const dropped = open.baseEnd - open.baseStart
    const inserted = open.nextEnd - open.nextStart
    out.uint(open.baseStart - this.written)
    // Most edits drop as much as they insert; the low bit says when a second number follows.
    out.uint(inserted * 2 + (dropped === inserted ? 0 : 1))
    if (dropped !== inserted) out.uint(dropped)
    out.raw(this.next.subarray(open.nextStart, open.nextEnd))
    this.written = open.baseEnd
    this.open = undefined
  }
}

/** The result is never longer than its two inputs together. */
export function applyEdits(base: Uint8Array, edits: Uint8Array): Uint8Array {
  const from = new ByteReader(base)
  const script = new ByteReader(edits)
  const out = new ByteWriter(base.length + edits.length)
  while (script.remaining > 0) {
    out.raw(from.raw(script.uint()))
    const code = script.uint()
    const inserted = Math.floor(code / 2)
    from.raw(code % 2 === 0 ? inserted : script.uint())
    out.raw(script.raw(inserted))
  }
  out.raw(from.raw(from.remaining))
  return out.finish()
}
