import { nowMs } from '../host/host'
import { decodeThrown, encodeThrown } from './thrown'

export const STARTING = 0
export const IDLE = 1
export const BUSY = 2
/** It died, or the pool let it go. There is no way back, so a worker that was given up on claims nothing more. */
export const ENDED = 3

const STATE = 0
const MESSAGES_SENT = 1
const PARTS_DONE = 2
const FAILED_PART = 3
const TEXT_LENGTH = 4
const HEADER_BYTES = 32
const TEXT_LIMIT = 8192

/** Going to sleep and being woken takes tens of microseconds, so a thread first looks about that long. */
export const SPINS = 20_000

export interface Failure {
  readonly part: number
  readonly thrown: unknown
}

/** What one worker and its pool tell each other in mid-tick, when messages cannot get through. */
export class WorkerStatus {
  private readonly ints: Int32Array
  private readonly text: Uint16Array

  constructor(readonly buffer = new SharedArrayBuffer(HEADER_BYTES + TEXT_LIMIT * 2)) {
    this.ints = new Int32Array(buffer, 0, HEADER_BYTES / 4)
    this.text = new Uint16Array(buffer, HEADER_BYTES)
  }

  get state(): number {
    return Atomics.load(this.ints, STATE)
  }

  /** False if it was not in the state `from`. */
  change(from: number, to: number): boolean {
    const changed = Atomics.compareExchange(this.ints, STATE, from, to) === from
    if (from === BUSY) Atomics.notify(this.ints, STATE)
    return changed
  }

  /** Returns the state that it was in. */
  end(): number {
    const before = Atomics.exchange(this.ints, STATE, ENDED)
    Atomics.notify(this.ints, STATE)
    return before
  }

  /** Waits until the worker is not busy, and returns how much of `allowedMs` is left. */
  waitWhileBusy(allowedMs: number, mayBlock: boolean): number {
    for (let i = 0; i < SPINS; i++) if (this.state !== BUSY) return allowedMs
    const deadline = nowMs() + allowedMs
    let leftMs = allowedMs
    while (this.state === BUSY && leftMs > 0) {
      // The wait has a clock of its own, which fake timers cannot stop.
      if (mayBlock && Atomics.wait(this.ints, STATE, BUSY, leftMs) === 'timed-out') return 0
      leftMs = deadline - nowMs()
    }
    return leftMs
  }

  get messagesSent(): number {
    return Atomics.load(this.ints, MESSAGES_SENT)
  }

  countMessage(): void {
    Atomics.add(this.ints, MESSAGES_SENT, 1)
  }

  countPart(): void {
    this.ints[PARTS_DONE]++
  }

  /** How many parts it has claimed since the last call. */
  takePartCount(): number {
    return Atomics.exchange(this.ints, PARTS_DONE, 0)
  }

  reportFailure(part: number, thrown: unknown): void {
    const text = encodeThrown(thrown, TEXT_LIMIT)
    for (let i = 0; i < text.length; i++) this.text[i] = text.charCodeAt(i)
    this.ints[FAILED_PART] = part
    this.ints[TEXT_LENGTH] = text.length
  }

  takeFailure(): Failure | undefined {
    const length = Atomics.exchange(this.ints, TEXT_LENGTH, 0)
    if (length === 0) return undefined
    return { part: this.ints[FAILED_PART], thrown: decodeThrown(String.fromCharCode(...this.text.subarray(0, length))) }
  }
}
