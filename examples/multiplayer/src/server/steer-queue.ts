import type { Direction } from '../game/components'
import { type ClientMessages, MAX_LEAD_TICKS } from '../protocol'

/** A message that no honest client sends. Its text goes to the client as the reason for closing. */
export class BadInput extends Error {}

export const isTick = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0
const isAxis = (value: unknown): value is number => value === -1 || value === 0 || value === 1

/** One player's steering, checked and held until its tick. */
export class SteerQueue {
  private readonly waiting: ClientMessages['steer'][] = []
  private lastTick = -1

  /** Throws {@link BadInput}, having changed nothing, unless the message is a well-formed next input. */
  add(message: unknown, serverTick: number): void {
    const { tick, x, y } = (message ?? {}) as Record<string, unknown>
    if (!isTick(tick)) throw new BadInput('steer.tick must be a whole number, 0 or more.')
    if (!isAxis(x) || !isAxis(y)) throw new BadInput('steer.x and steer.y must each be -1, 0 or 1.')
    // These two bound the queue, however fast a client sends.
    if (tick <= this.lastTick) throw new BadInput(`steer.tick must rise, but ${tick} came after ${this.lastTick}.`)
    if (tick > serverTick + MAX_LEAD_TICKS) {
      throw new BadInput(`steer.tick must be at most ${MAX_LEAD_TICKS} ahead of the server's ${serverTick}.`)
    }
    this.lastTick = tick
    // A late input is due now, which makes all before it out of date.
    if (tick <= serverTick) this.waiting.length = 0
    this.waiting.push({ tick, x, y })
  }

  /** The newest input that is due, if any. The server never goes back: a late input counts from now. */
  take(serverTick: number): Direction | undefined {
    let newest: Direction | undefined
    while (this.waiting.length > 0 && this.waiting[0].tick <= serverTick) newest = this.waiting.shift()
    return newest
  }
}
