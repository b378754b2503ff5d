import { ARRAYS, STRING, TYPES } from '../component/columns'
import type { FieldType } from '../component/fields'
import { ByteReader, viewOf } from '../state/bytes'
import { type Image, keyOf, pathOf } from '../state/image'
import { EditWriter } from './edits'

const NOTHING = new Uint8Array(0)
const [LEFT, JOINED, STAYED] = [1, 2, 3]

/** Consecutive members that all left, joined or stayed. */
interface Run {
  readonly fate: number
  count: number
}

/** Finds small edits between the sections of two images. Any edits would be correct; knowing the layout makes them short. */
export class SectionEdits {
  private readonly runs = new Map<string, Run[]>()

  constructor(
    private readonly base: Image,
    private readonly next: Image,
  ) {}

  of(key: string): Uint8Array {
    const from = this.base.get(key) ?? NOTHING
    const to = this.next.get(key) ?? NOTHING
    const edits = new EditWriter(from, to)
    const [kind, name, , type] = pathOf(key)
    if (kind === 'field') this.walkField(edits, from, to, name, TYPES.indexOf(type as FieldType))
    else walkBytes(edits, from, to)
    return edits.finish()
  }

  /** Columns hold members only, so one spawn shifts all that follows. This lines each entity up with itself again. */
  private walkField(edits: EditWriter, from: Uint8Array, to: Uint8Array, name: string, kind: number): void {
    const before = new ByteReader(from)
    const after = new ByteReader(to)
    const width = kind < STRING ? ARRAYS[kind]?.BYTES_PER_ELEMENT : undefined
    const sizeOf = (items: ByteReader, count: number) => {
      const start = items.offset
      if (width) items.raw(count * width)
      else for (let i = 0; i < count; i++) items.block()
      return items.offset - start
    }
    for (const { fate, count } of this.runsOf(name)) {
      if (fate === LEFT) edits.replace(sizeOf(before, count), 0)
      else if (fate === JOINED) edits.replace(0, sizeOf(after, count))
      else {
        const batch = width ? count : 1
        for (let done = 0; done < count; done += batch) {
          const [old, size] = [sizeOf(before, batch), sizeOf(after, batch)]
          if (old === size) edits.compare(size)
          else edits.replace(old, size)
        }
      }
    }
    before.end()
    after.end()
  }

  private runsOf(name: string): Run[] {
    let runs = this.runs.get(name)
    if (runs) return runs
    runs = []
    const [from, to] = [this.base, this.next].map((image) =>
      viewOf(Int32Array, image.get(keyOf('component', name)) ?? NOTHING),
    )
    let last: Run | undefined
    for (let slot = 0, end = Math.max(from.length, to.length) * 32; slot < end; slot++) {
      const fate = ((from[slot >> 5] >>> slot) & 1) * LEFT + ((to[slot >> 5] >>> slot) & 1) * JOINED
      if (fate === last?.fate) last.count++
      else if (fate >= LEFT && fate <= STAYED) {
        last = { fate, count: 1 }
        runs.push(last)
      }
    }
    this.runs.set(name, runs)
    return runs
  }
}

/** Compares from the front, and puts any change of length just before the ending that the two share. */
function walkBytes(edits: EditWriter, from: Uint8Array, to: Uint8Array): void {
  const shorter = Math.min(from.length, to.length)
  let ending = 0
  while (ending < shorter && from[from.length - 1 - ending] === to[to.length - 1 - ending]) ending++
  edits.compare(shorter - ending)
  edits.replace(from.length - shorter, to.length - shorter)
}
