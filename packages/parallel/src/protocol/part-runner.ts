import type { Slot, SystemContext } from '@escapement/core'
import { createData, type Data } from '../kernel/data'
import type { Definition } from '../kernel/definition'
import type { JobBoard } from './job-board'
import type { Binding } from './messages'

/** Runs parts of one binding's jobs on this thread. */
export class PartRunner {
  readonly data: Data
  /** A list for each part, so that each keeps about its length from tick to tick and makes no garbage. */
  private readonly lists: number[][] = []

  constructor(
    readonly kernel: Definition,
    readonly binding: Binding,
  ) {
    this.data = createData(binding)
  }

  /** Returns how many matches the part had. */
  runPart(board: JobBoard, part: number): number {
    const { lists, data } = this
    const { bits, numbers } = this.binding
    while (lists.length <= part) lists.push([])
    for (let i = 0; i < numbers.length; i++) data[numbers[i]] = board.readNumber(i)
    listSlots(bits, board.bound(part), board.bound(part + 1), lists[part])
    this.run(lists[part] as Slot[], board.readContext())
    return lists[part].length
  }

  run(slots: readonly Slot[], context: SystemContext): void {
    const { run } = this.kernel
    run(slots, this.data, context)
  }
}

function listSlots(bits: Uint32Array, from: number, to: number, out: number[]): void {
  let length = 0
  for (let first = from & ~31; first < to; first += 32) {
    let word = bits[first >> 5] | 0
    if (first < from) word &= -1 << (from - first)
    if (to - first < 32) word &= ~(-1 << (to - first))
    if (word === -1) for (let slot = first; slot < first + 32; slot++) out[length++] = slot
    else for (; word !== 0; word &= word - 1) out[length++] = first + 31 - Math.clz32(word & -word)
  }
  if (out.length !== length) out.length = length
}
