// The two kinds of message on a transport. Their layout can never change: it is how a peer of another version is told so.
import { Reader, Writer } from './bytes'
import { CLOSE_REASONS, type Closure, malformed } from './close-reason'
import { MAX_HOLES, MAX_MESSAGE_BYTES, WINDOW_BYTES } from './limits'

const DATA = 0xe5
const CLOSE = 0xe6
export const MAX_DETAIL_LENGTH = 380
const CLOCK_UNITS = 16

/** Bytes of a stream, from `start` up to but not including `end`. */
export interface Span {
  start: number
  end: number
}

export interface DataPacket {
  /** The sender's time, modulo 2¹⁶. */
  sentMs: number
  /** The `sentMs` that the sender last received, and how long ago. */
  echo: { sentMs: number; heldMs: number } | undefined
  /** The host's tick, with a fraction. A client sends 0. */
  clock: number
  /** The sender has this much of the other side's stream, with no gap. */
  ack: number
  /** What it lacks after that, though later bytes have come. */
  holes: readonly Span[]
  /** Where `data` goes in the sender's own stream. */
  offset: number
  data: Uint8Array
}

export function encodeData({ sentMs, echo, clock, ack, holes, offset, data }: DataPacket): Uint8Array {
  const out = new Writer(data.length + 32).byte(DATA).u16(sentMs)
  if (echo) out.uint(echo.heldMs + 1).u16(echo.sentMs)
  else out.uint(0)
  out.uint(Math.floor(clock * CLOCK_UNITS)).uint(ack)
  out.list(holes, ({ start, end }) => out.uint(start - ack).uint(end - start))
  return out.uint(offset).block(data).finish()
}

export function encodeClose({ reason, detail }: Closure): Uint8Array {
  return new Writer().byte(CLOSE).uint(CLOSE_REASONS.indexOf(reason)).text(detail.slice(0, MAX_DETAIL_LENGTH)).finish()
}

export function decodePacket(bytes: Uint8Array): DataPacket | Closure {
  if (!ArrayBuffer.isView(bytes)) malformed('it is not a Uint8Array')
  if (bytes.length > MAX_MESSAGE_BYTES) malformed(`it has ${bytes.length} bytes, and the limit is ${MAX_MESSAGE_BYTES}`)
  const input = new Reader(bytes)
  const kind = input.byte()
  if (kind !== DATA && kind !== CLOSE) malformed('it is not of this protocol')
  const packet =
    kind === DATA ? readData(input) : { reason: CLOSE_REASONS[input.uint()] ?? 'error', detail: input.text() }
  input.end()
  return packet
}

function readData(input: Reader): DataPacket {
  const sentMs = input.u16()
  const held = input.uint()
  const echo = held > 0 ? { heldMs: held - 1, sentMs: input.u16() } : undefined
  const clock = input.uint() / CLOCK_UNITS
  const ack = input.uint()
  const holes = input.list(() => {
    const start = ack + input.uint(WINDOW_BYTES)
    return { start, end: start + input.uint(WINDOW_BYTES) }
  }, MAX_HOLES)
  return { sentMs, echo, clock, ack, holes, offset: input.uint(), data: input.raw(input.uint()) }
}
