import type { World } from '@escapement/core'
import type { Catalog } from '../events/catalog'
import type { Transport } from '../transports/transport'
import type { Hello } from '../wire/client-records'
import { type CloseReason, type Closure, Refusal } from '../wire/close-reason'
import type { Authority } from './authority'
import type { Connection } from './host'
import type { HostSettings } from './host-options'
import type { Seat } from './seat'
import type { Seats } from './seats'
import { Session, type SessionOwner } from './session'

/** Connections beyond the players and spectators: those that have not said hello, or are being told why not. */
const MAX_STRANGERS = 256

/** All of a host's connections: who is let in, and what each is sent. */
export class Sessions implements SessionOwner {
  private readonly all = new Set<Session>()
  private readonly signature: number
  /** Ended, and not yet reported. */
  readonly ended: Connection[] = []

  constructor(
    private readonly world: World,
    readonly catalog: Catalog,
    readonly settings: HostSettings,
    private readonly seats: Seats,
  ) {
    this.signature = catalog.signature
  }

  get tick(): number {
    return this.world.tick
  }

  open(transport: Transport, refusal?: Closure): Connection {
    const { maxPlayers, maxSpectators } = this.settings
    const session = new Session(this, transport)
    const crowded = this.all.size >= maxPlayers + maxSpectators + MAX_STRANGERS
    session.listen()
    if (refusal || crowded)
      closeAtOnce(session, refusal ?? { reason: 'full', detail: 'The host has too many connections.' })
    else this.all.add(session)
    return session.connection
  }

  admit({ version, signature, spectator, token }: Hello): Seat | undefined {
    const { settings } = this
    if (version !== settings.version) {
      const versions = `version "${settings.version}" of the game, and the client has version "${version}"`
      throw new Refusal('version-mismatch', `The host has ${versions}.`)
    }
    if (signature !== this.signature) {
      throw new Refusal('version-mismatch', 'The host has another version of the game: its input or commands differ.')
    }
    const admitted = [...this.all].filter(({ state }) => state === 'admitted' || state === 'following')
    if (spectator) {
      if (admitted.filter(({ seat }) => !seat).length < settings.maxSpectators) return undefined
      throw new Refusal('full', `The match is full: it has room for ${settings.maxSpectators} spectators.`)
    }
    const replaced = admitted.find(({ seat }) => seat?.token === token)
    replaced?.end({ reason: 'replaced', detail: 'The same player connected again.' })
    return this.seats.claim(token)
  }

  release({ seat, connection }: Session, reason: CloseReason): void {
    if (seat) this.seats.vacate(seat, reason, this.settings.driver.now())
    this.ended.push(connection)
  }

  broadcast(record: Uint8Array): void {
    for (const session of this.all) session.write(record)
  }

  /** Once a wake, after its ticks. */
  update(authority: Authority, deltaMs: number, alpha: number): void {
    const nowMs = this.settings.driver.now()
    for (const session of this.all) {
      if (session.state === 'admitted') session.writeState(authority.welcome(session.seat), nowMs)
      else if (session.needsCorrection(nowMs)) session.writeState(authority.correction(), nowMs)
      session.update(deltaMs, nowMs, this.tick + alpha)
      if (session.state === 'closed') this.all.delete(session)
    }
    authority.forgetState()
  }

  closeAll(closure: Closure): void {
    for (const session of this.all) {
      session.flush(this.settings.driver.now(), this.tick)
      closeAtOnce(session, closure)
    }
    this.all.clear()
  }
}

function closeAtOnce(session: Session, closure: Closure): void {
  session.end(closure)
  // A session that lingers closes on the second call.
  session.end(closure)
}
