import type { World } from '@escapement/core'
import { createDelta } from '@escapement/core/replay'
import { createLoop, type Driver, type Loop } from '@escapement/scheduler'
import { Join, Leave, Steer } from '../game/components'
import { type ServerMessages, STEP_MS } from '../protocol'
import { SteerQueue } from './steer-queue'

export interface MatchOptions {
  driver: Driver
  /** Sends a tick's delta to every player. */
  broadcast(delta: Uint8Array): void
  /** The match has thrown and stopped. */
  onError(error: unknown): void
}

/** The authority for one room: one world and one loop. It knows nothing of sockets, so tests run it on a manual driver. */
export class Match {
  readonly loop: Loop
  private readonly queues = new Map<number, SteerQueue>()
  private lastPlayer = 0
  /** The state after the last tick, which is the base of the next delta. */
  private snapshot: Uint8Array

  constructor(
    private readonly world: World,
    private readonly options: MatchOptions,
  ) {
    const { driver, onError } = options
    this.snapshot = world.snapshot()
    // The default maxLagMs drops ticks after a long stall. Clients follow the tick count, not the clock, so they just wait.
    this.loop = createLoop({ step: (stepMs) => this.step(stepMs) }, { driver, stepMs: STEP_MS, onError })
  }

  /** Adds a player from the next tick on. Send them the result before any further delta. */
  join(): ServerMessages['welcome'] {
    const player = ++this.lastPlayer
    this.queues.set(player, new SteerQueue())
    this.world.emit(Join, { player })
    return { player, tick: this.world.tick, snapshot: this.snapshot }
  }

  leave(player: number): void {
    if (this.queues.delete(player)) this.world.emit(Leave, { player })
  }

  /** Takes a message straight off the wire. Throws `BadInput` if it is refused. */
  steer(player: number, message: unknown): void {
    this.queues.get(player)?.add(message, this.world.tick)
  }

  private step(stepMs: number): void {
    const { world } = this
    for (const [player, queue] of this.queues) {
      const direction = queue.take(world.tick)
      if (direction) world.emit(Steer, { player, x: direction.x, y: direction.y })
    }
    world.step(stepMs)
    const base = this.snapshot
    this.snapshot = world.snapshot()
    this.options.broadcast(createDelta(base, this.snapshot))
  }
}
