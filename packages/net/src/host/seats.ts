import { type CloseReason, Refusal } from '../wire/close-reason'
import type { Frame } from '../wire/host-records'
import { Seat } from './seat'

/** How many players who have left can still come back as themselves. */
const REMEMBERED = 1024
const ACCIDENTS: readonly CloseReason[] = ['connection-lost', 'timeout', 'too-slow']
const OFFENCES: readonly CloseReason[] = ['kicked', 'bad-message', 'flood']

declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array }

function createToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** Gives out seats, keeps them for players who come back, and decides who joins and leaves on each tick. */
export class Seats {
  /** In order of player. */
  private taken: Seat[] = []
  /** Oldest first. */
  private readonly byToken = new Map<string, Seat>()
  private lastPlayer = 0

  constructor(
    private readonly idle: Uint8Array,
    private readonly maxPlayers: number,
    private readonly graceMs: number,
  ) {}

  /** The seat that goes with the token, or else a new one. */
  claim(token: string): Seat {
    const known = this.byToken.get(token)
    const held = known !== undefined && this.taken.includes(known)
    if (!held && this.taken.length >= this.maxPlayers) {
      throw new Refusal('full', `The match is full: it has room for ${this.maxPlayers}.`)
    }
    const seat = known ?? new Seat(++this.lastPlayer, createToken(), this.idle)
    if (!held) this.taken = [...this.taken, seat].sort((a, b) => a.player - b.player)
    this.byToken.delete(seat.token)
    this.byToken.set(seat.token, seat)
    this.forgetOldest()
    seat.leavesAtMs = undefined
    seat.reset()
    return seat
  }

  vacate(seat: Seat, reason: CloseReason, nowMs: number): void {
    seat.reset()
    seat.leavesAtMs = nowMs + (seat.playing && ACCIDENTS.includes(reason) ? this.graceMs : 0)
    if (OFFENCES.includes(reason)) this.byToken.delete(seat.token)
  }

  fill(frame: Frame, tick: number, nowMs: number): void {
    for (const seat of this.taken) {
      if (seat.leavesAtMs === undefined || nowMs < seat.leavesAtMs) {
        seat.fill(frame, tick, nowMs)
        continue
      }
      if (seat.playing) frame.left.push(seat.player)
      seat.playing = false
      this.taken = this.taken.filter((other) => other !== seat)
    }
  }

  private forgetOldest(): void {
    for (const [token, seat] of this.byToken) {
      if (this.byToken.size <= this.taken.length + REMEMBERED) return
      if (!this.taken.includes(seat)) this.byToken.delete(token)
    }
  }
}
