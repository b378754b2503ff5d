import type { SystemContext } from '@escapement/core'

export const MAX_WORKERS = 64
export const MAX_NUMBERS = 64

const PART_BITS = 12
const PART_MASK = 2 ** PART_BITS - 1

// Indexes of whole numbers. The ticket has a cache line to itself.
const TICKET = 0
const BINDING = 16
const PART_COUNT = 17
const BOUNDS = 18
const WHOLE_NUMBERS = BOUNDS + 2 ** PART_BITS

// Indexes of floats.
const TICK = 0
const DT = 1
const DT_MS = 2
const ALPHA = 3
const RERUN = 4
const NUMBERS = 5
const FLOATS = NUMBERS + MAX_NUMBERS

export const partsLeft = (ticket: number): number => ticket & PART_MASK

/**
 * The one job that a pool has in progress, in memory that all of its threads share.
 *
 * The ticket holds a serial number and how many parts are unclaimed. A job is written only while none is, so a thread
 * whose claim succeeds knows that what it has read since it saw the ticket belongs to that job.
 */
export class JobBoard {
  private readonly ints: Int32Array
  private readonly floats: Float64Array

  constructor(readonly buffer = new SharedArrayBuffer(FLOATS * 8 + WHOLE_NUMBERS * 4)) {
    this.floats = new Float64Array(buffer, 0, FLOATS)
    this.ints = new Int32Array(buffer, FLOATS * 8)
  }

  get ticket(): number {
    return Atomics.load(this.ints, TICKET)
  }

  get bindingId(): number {
    return this.ints[BINDING]
  }

  /** Part `p` covers the slots from `bound(p)` up to `bound(p + 1)`. */
  bound(part: number): number {
    return this.ints[BOUNDS + part]
  }

  /** Splits the matches and wakes the workers. Parts get smaller, so that the threads finish close together. */
  open(
    bindingId: number,
    slots: readonly number[],
    threads: number,
    context: SystemContext,
    numbers: Float64Array,
  ): void {
    const { ints, floats } = this
    const count = slots.length
    const smallest = Math.ceil(count / (threads * 64))
    let parts = 0
    for (let at = 0; at < count; at += Math.max(smallest, Math.floor((count - at) / (threads * 4)))) {
      ints[BOUNDS + parts++] = slots[at]
    }
    ints[BOUNDS + parts] = slots[count - 1] + 1
    ints[BINDING] = bindingId
    ints[PART_COUNT] = parts
    floats[TICK] = context.tick
    floats[DT] = context.dt
    floats[DT_MS] = context.dtMs
    floats[ALPHA] = context.alpha
    floats[RERUN] = context.rerun ? 1 : 0
    floats.set(numbers, NUMBERS)
    this.announce(parts)
  }

  /** Wakes the workers, with that many parts to claim. No job may be open. */
  announce(parts: number): void {
    Atomics.store(this.ints, TICKET, ((this.ticket | PART_MASK) + 1) | parts)
    Atomics.notify(this.ints, TICKET)
  }

  /** The next part, in ascending order, or -1 if the ticket has moved on. It must have parts left. */
  claim(ticket: number): number {
    if (Atomics.compareExchange(this.ints, TICKET, ticket, ticket - 1) !== ticket) return -1
    return this.ints[PART_COUNT] - partsLeft(ticket)
  }

  /** Withdraws the parts that nobody has claimed. */
  cancel(): void {
    Atomics.and(this.ints, TICKET, ~PART_MASK)
  }

  sleepWhile(ticket: number): void {
    Atomics.wait(this.ints, TICKET, ticket)
  }

  readContext(): SystemContext {
    const { floats } = this
    return { tick: floats[TICK], dt: floats[DT], dtMs: floats[DT_MS], alpha: floats[ALPHA], rerun: floats[RERUN] === 1 }
  }

  readNumber(index: number): number {
    return this.floats[NUMBERS + index]
  }
}
