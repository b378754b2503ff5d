import { type Client, ClientState, Room } from '@colyseus/core'
import type { World } from '@escapement/core'
import type { Driver } from '@escapement/scheduler'
import { BAD_INPUT, MAX_PLAYERS, ROOM_FAILED } from '../protocol'
import { Match } from './match'
import { BadInput, isTick } from './steer-queue'

export interface TableOptions {
  createGame(seed: string): World
  driver: Driver
}

/** Until a client confirms its arrival, Colyseus keeps every delta for it in memory. */
const CONFIRM_WITHIN_MS = 15_000

/** Joins a {@link Match} to Colyseus. The state travels as snapshots and deltas, so the room has no Colyseus `state`. */
export class TableRoom extends Room {
  override maxClients = MAX_PLAYERS
  /** Colyseus closes a client that sends more. An honest one sends 22, and a backlog of about 33 after a stall. */
  override maxMessagesPerSecond = 100
  match!: Match
  private readonly players = new Map<Client, number>()

  override onCreate({ createGame, driver }: TableOptions): void {
    this.match = new Match(createGame(this.roomId), {
      driver,
      broadcast: (delta) => this.broadcastBytes('delta', delta, {}),
      onError: (error) => this.fail(error),
    })
    this.onMessage('*', (client, type, payload) => {
      try {
        this.receive(client, type, payload)
      } catch (error) {
        if (!(error instanceof BadInput)) throw error
        this.kickClient(client.sessionId, BAD_INPUT, error.message)
      }
    })
  }

  override onJoin(client: Client): void {
    const welcome = this.match.join()
    this.players.set(client, welcome.player)
    client.send('welcome', welcome)
    // Not in onCreate: Colyseus may yet discard a new room, and cannot close one that it is still creating.
    this.match.loop.start()
    this.clock.setTimeout(() => {
      if (client.state === ClientState.JOINING) this.kickClient(client.sessionId, BAD_INPUT, 'The join timed out.')
    }, CONFIRM_WITHIN_MS)
  }

  override onLeave(client: Client): void {
    const player = this.players.get(client)
    this.players.delete(client)
    if (player !== undefined) this.match.leave(player)
  }

  override onDispose(): void {
    this.match?.loop.stop()
  }

  /** Without this, a throw in a message handler would end the process and all of its rooms. */
  override onUncaughtException(error: Error, method: string): void {
    // Colyseus discards such a room itself, and tells the client.
    if (method !== 'onCreate') this.fail(error)
  }

  private receive(client: Client, type: string | number, payload: unknown): void {
    const player = this.players.get(client)
    if (player === undefined) return
    if (type === 'steer') this.match.steer(player, payload)
    else if (type === 'ping' && isTick(payload)) client.send('pong', payload)
    else throw new BadInput('A message must be a steer, or a ping with a tick.')
  }

  private fail(error: unknown): void {
    console.error(`Room ${this.roomId} failed and is closing.`, error)
    this.match.loop.stop()
    void this.disconnect(ROOM_FAILED)
  }
}
