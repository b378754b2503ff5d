import { check, textUpTo } from '../errors/check'
import type { Catalog } from '../events/catalog'
import { Link, LOST } from '../link/link'
import type { Transport } from '../transports/transport'
import { type ClientRecord, decodeClientRecord, type Hello, MAX_CLIENT_RECORD_BYTES } from '../wire/client-records'
import { type CloseReason, type Closure, malformed, Refusal } from '../wire/close-reason'
import { MAX_DATA_BYTES, maxBacklogTicks, maxLeadTicks } from '../wire/limits'
import { MAX_DETAIL_LENGTH } from '../wire/packet'
import { Allowance } from './allowance'
import type { Connection } from './host'
import type { HostSettings } from './host-options'
import type { Seat } from './seat'

/** What a session needs of its host. */
export interface SessionOwner {
  readonly settings: HostSettings
  readonly catalog: Catalog
  readonly tick: number
  /** Gives the seat, or none to a spectator. Throws a `Refusal` if there is to be neither. */
  admit(hello: Hello): Seat | undefined
  release(session: Session, reason: CloseReason): void
}

/** Beyond one state, which may be of any size. */
const MAX_BACKLOG_BYTES = 4 * 2 ** 20
const STATE_EVERY_MS = 1000
const STATE_BYTES_PER_MS = 2000
/** These reasons are repeated for a while before the transport closes, because a player needs to hear them. */
const EXPLAINED: readonly CloseReason[] = ['full', 'version-mismatch', 'kicked', 'replaced']
const LINGER_MS = 1000
const LINGER_REPEAT_MS = 100

/** The host's side of one connection. Whatever the peer sends, it closes nothing but itself. */
export class Session {
  state: 'greeting' | 'admitted' | 'following' | 'lingering' | 'closed' = 'greeting'
  seat: Seat | undefined
  closure: Closure | undefined
  readonly connection: Connection
  private readonly link: Link
  private readonly messages: Allowance
  private askedForState = false
  private lastState = { end: 0, length: 0, atMs: 0 }
  /** Since it entered its state. */
  private ageMs = 0
  private repeatedMs = 0

  constructor(
    private readonly owner: SessionOwner,
    private readonly transport: Transport,
  ) {
    this.link = new Link(transport, MAX_CLIENT_RECORD_BYTES)
    // An honest client sends at most two packets a tick, and a network may repeat them.
    this.messages = new Allowance(Math.round(4000 / owner.settings.stepMs) + 120)
    this.connection = viewOf(this, this.link)
  }

  listen(): void {
    this.transport.listen({
      message: (bytes) => this.guard(() => this.receive(bytes)),
      close: () => this.end(LOST, false),
    })
  }

  /** A client gets one state at a time, and one a second, however often it asks. */
  needsCorrection(nowMs: number): boolean {
    const { end, atMs } = this.lastState
    return this.askedForState && !this.closure && this.link.outbox.acked >= end && nowMs - atMs >= STATE_EVERY_MS
  }

  /** Writes a welcome or a correction, after which the client follows the frames. */
  writeState(record: Uint8Array, nowMs: number): void {
    this.link.outbox.write(record)
    this.lastState = { end: this.link.outbox.written, length: record.length, atMs: nowMs }
    this.askedForState = false
    this.state = 'following'
  }

  write(record: Uint8Array): void {
    if (this.state === 'following') this.link.outbox.write(record)
  }

  /** Once a wake: checks the time limits, and sends what is due. */
  update(deltaMs: number, nowMs: number, clock: number): void {
    this.ageMs += Math.min(deltaMs, 1000)
    this.link.age(deltaMs)
    if (this.state === 'lingering') this.linger(this.closure as Closure)
    else if (this.state !== 'closed') this.guard(() => this.checkLimits())
    this.flush(nowMs, clock)
  }

  flush(nowMs: number, clock: number): void {
    if (this.state !== 'following') return
    const { stepMs } = this.owner.settings
    const packets = Math.min(Math.ceil((stepMs * STATE_BYTES_PER_MS) / MAX_DATA_BYTES), 64)
    this.guard(() => this.link.flush(nowMs, stepMs, packets, clock))
  }

  /** The first reason stands. `tell` is false when the peer knows already. */
  end(closure: Closure, tell = true): void {
    const first = !this.closure
    if (!first && this.state === 'closed') return
    this.closure ??= closure
    this.state = first && tell && EXPLAINED.includes(closure.reason) ? 'lingering' : 'closed'
    this.ageMs = 0
    if (first) this.owner.release(this, closure.reason)
    if (first && tell) this.link.sendClose(closure)
    if (this.state === 'closed') this.link.close()
  }

  private linger(closure: Closure): void {
    if (this.ageMs >= LINGER_MS) this.end(closure)
    else if (this.ageMs - this.repeatedMs >= LINGER_REPEAT_MS) {
      this.repeatedMs = this.ageMs
      this.link.sendClose(closure)
    }
  }

  private guard(work: () => void): void {
    try {
      work()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.end(error)
    }
  }

  private checkLimits(): void {
    const { timeoutMs, stepMs } = this.owner.settings
    const { silentMs, stalledMs, outbox } = this.link
    if (silentMs > timeoutMs || (this.state === 'greeting' && this.ageMs > timeoutMs)) {
      throw new Refusal('timeout', `The host heard nothing from the client for ${timeoutMs / 1000} s.`)
    }
    const overfull =
      outbox.written - outbox.acked > MAX_BACKLOG_BYTES + this.lastState.length ||
      outbox.recordCount > 2 * maxBacklogTicks(stepMs)
    // Silence is left to the check above.
    if (overfull || stalledMs - silentMs > timeoutMs) throw new Refusal('too-slow', 'The client fell too far behind.')
  }

  private receive(bytes: Uint8Array): void {
    if (this.closure) return
    const { link, messages } = this
    const nowMs = this.owner.settings.driver.now()
    if (!messages.spend(1, nowMs)) {
      throw new Refusal('flood', `The client sent more than ${messages.perSecond} messages a second.`)
    }
    const closure = link.receive(bytes, nowMs)
    if (closure) this.end(closure, false)
    else for (let record = link.inbox.next(); record; record = link.inbox.next()) this.take(decodeClientRecord(record))
  }

  private take(record: ClientRecord): void {
    const { owner, seat } = this
    if (this.state !== (record.type === 'hello' ? 'greeting' : 'following')) malformed('a record is out of turn')
    if (record.type === 'hello') {
      this.seat = owner.admit(record)
      this.state = 'admitted'
    } else if (record.type === 'resync') this.askedForState = true
    else if (!seat) malformed('a spectator cannot play')
    else if (record.tick > owner.tick + maxLeadTicks(owner.settings.stepMs)) malformed('its tick is too far ahead')
    else if (record.type === 'input') {
      owner.catalog.input.layout.decode(record.bytes)
      seat.addInput(record.tick, record.bytes, owner.tick)
    } else {
      const command = { player: seat.player, kind: record.kind, bytes: record.bytes }
      owner.catalog.checkCommand(command)
      seat.addCommand(record.tick, command)
    }
  }
}

function viewOf(session: Session, link: Link): Connection {
  return {
    get player() {
      return session.seat?.player
    },
    get reason() {
      return session.closure?.reason
    },
    get detail() {
      return session.closure?.detail
    },
    get roundTripMs() {
      return link.roundTripMs
    },
    close(detail = 'The host closed the connection.') {
      check('The detail', detail, textUpTo(MAX_DETAIL_LENGTH))
      if (!session.closure) session.end({ reason: 'kicked', detail })
    },
  }
}
