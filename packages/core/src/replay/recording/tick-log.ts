import { ByteReader, ByteWriter, corrupt } from '../../format/bytes'
import { readData, readListHead, writeData, writeListHead } from '../../format/data'

/** Large enough to dwarf the object around it, and small enough to decode for one lookup. */
const CHUNK_BYTES = 4096

export interface LogEntry<T> {
  readonly tick: number
  readonly value: T
  /** The two, as they stand in a file. */
  readonly bytes: Uint8Array
}

interface Chunk {
  readonly firstTick: number
  readonly count: number
  readonly bytes: Uint8Array
}

/** Values by ascending tick. All but the latest are kept as the bytes of a replay file's Map, and take no more room. */
export class TickLog<T> {
  private readonly chunks: Chunk[] = []
  /** Empty only if the whole log is. */
  private tail: LogEntry<T>[] = []
  private tailBytes = 0
  private decoded: { chunk: Chunk; entries: LogEntry<T>[] } | undefined

  /** Reads a Map of plain data. `check` throws or returns false for a value that does not belong. */
  static read<T>(input: ByteReader, check: (value: unknown) => unknown): TickLog<T> {
    const log = new TickLog<T>()
    const items = readListHead(input, 'map') ?? corrupt('the replay lacks its steps, inputs or hashes')
    for (let left = items; left > 0; left -= 2) {
      const entry = readEntry<T>(input)
      const inOrder = Number.isSafeInteger(entry.tick) && entry.tick > (log.latest?.tick ?? -1)
      if (left === 1 || !inOrder || !check(entry.value)) corrupt('an entry of the replay is malformed')
      log.push(entry)
    }
    // The file is the caller's to change.
    log.tail = log.tail.map((entry) => ({ ...entry, bytes: entry.bytes.slice() }))
    return log
  }

  get latest(): LogEntry<T> | undefined {
    return this.tail.at(-1)
  }

  /** The tick must be later than all others. */
  append(tick: number, value: T): void {
    const out = new ByteWriter()
    writeData(out, tick)
    writeData(out, value)
    this.push({ tick, value, bytes: out.finish() })
  }

  /** Drops the entries from `tick` on. */
  truncate(tick: number): void {
    while (this.tail.length > 0 && this.tail[this.tail.length - 1].tick >= tick) {
      this.tailBytes -= (this.tail.pop() as LogEntry<T>).bytes.length
      const chunk = this.tail.length === 0 && this.chunks.pop()
      if (!chunk) continue
      this.tail = decode(chunk)
      this.tailBytes = chunk.bytes.length
    }
  }

  /** A log of the entries before `tick`, which shares their bytes. */
  before(tick: number): TickLog<T> {
    const copy = new TickLog<T>()
    for (const chunk of this.chunks) copy.chunks.push(chunk)
    copy.tail = [...this.tail]
    copy.tailBytes = this.tailBytes
    copy.truncate(tick)
    return copy
  }

  at(tick: number): T | undefined {
    const entry = this.atOrBefore(tick)
    return entry?.tick === tick ? entry.value : undefined
  }

  atOrBefore(tick: number): LogEntry<T> | undefined {
    let entries = this.tail
    if (!(entries[0]?.tick <= tick)) {
      const chunk = lastUpTo(this.chunks, ({ firstTick }) => firstTick <= tick)
      if (!chunk) return undefined
      if (this.decoded?.chunk !== chunk) this.decoded = { chunk, entries: decode(chunk) }
      entries = this.decoded.entries
    }
    return lastUpTo(entries, (entry) => entry.tick <= tick)
  }

  write(out: ByteWriter): void {
    const count = this.chunks.reduce((sum, chunk) => sum + chunk.count, this.tail.length)
    writeListHead(out, 'map', count * 2)
    for (const { bytes } of [...this.chunks, ...this.tail]) out.raw(bytes)
  }

  private push(entry: LogEntry<T>): void {
    if (this.tailBytes >= CHUNK_BYTES) {
      const out = new ByteWriter(this.tailBytes)
      for (const { bytes } of this.tail) out.raw(bytes)
      this.chunks.push({ firstTick: this.tail[0].tick, count: this.tail.length, bytes: out.finish() })
      this.tail = []
      this.tailBytes = 0
    }
    this.tail.push(entry)
    this.tailBytes += entry.bytes.length
  }
}

function readEntry<T>(input: ByteReader): LogEntry<T> {
  const start = input.offset
  const [tick, value] = [readData(input) as number, readData(input) as T]
  return { tick, value, bytes: input.bytes.subarray(start, input.offset) }
}

function decode<T>({ count, bytes }: Chunk): LogEntry<T>[] {
  const input = new ByteReader(bytes)
  return Array.from({ length: count }, () => readEntry<T>(input))
}

/** The last item that passes, in a list where those that pass come first. */
function lastUpTo<T>(items: readonly T[], passes: (item: T) => boolean): T | undefined {
  let low = 0
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1
    if (passes(items[middle])) low = middle + 1
    else high = middle
  }
  return items[low - 1]
}
