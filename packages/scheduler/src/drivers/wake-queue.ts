export interface QueuedWake {
  readonly atMs: number
  /** Breaks ties: first come, first woken. */
  readonly order: number
  readonly wake: (nowMs: number) => void
  /** Position in the heap, or -1 when not in it. */
  index: number
}

export function byTime(a: QueuedWake, b: QueuedWake): number {
  return a.atMs - b.atMs || a.order - b.order
}

/** Pending wakes, earliest first. A binary heap, so that thousands of loops can share it. */
export class WakeQueue<T extends QueuedWake = QueuedWake> {
  readonly #heap: T[] = []

  get first(): T | undefined {
    return this.#heap[0]
  }

  add(entry: T): void {
    this.#sift(entry, this.#heap.length)
  }

  /** Returns false if the entry had already left. */
  remove(entry: T): boolean {
    const { index } = entry
    if (index < 0) return false
    entry.index = -1
    const last = this.#heap.pop() as T
    if (last !== entry) this.#sift(last, index)
    return true
  }

  sorted(): T[] {
    return [...this.#heap].sort(byTime)
  }

  /** Puts `entry` into the hole at `index`, moving it up or down to where it belongs. */
  #sift(entry: T, index: number): void {
    const heap = this.#heap
    while (index > 0) {
      const parent = (index - 1) >> 1
      if (byTime(heap[parent], entry) < 0) break
      this.#put(heap[parent], index)
      index = parent
    }
    for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && byTime(heap[child + 1], heap[child]) < 0) child++
      if (byTime(entry, heap[child]) < 0) break
      this.#put(heap[child], index)
      index = child
    }
    this.#put(entry, index)
  }

  #put(entry: T, index: number): void {
    this.#heap[index] = entry
    entry.index = index
  }
}
