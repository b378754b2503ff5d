import type { World } from '@escapement/core'
import { applyDelta, createRollback, type Rollback } from '@escapement/core/replay'
import { createLoop, type Driver, type Loop } from '@escapement/scheduler'
import { type Direction, Steer } from '../game/components'
import { createGame } from '../game/game'
import { type ClientMessages, MAX_LEAD_TICKS, type Message, type ServerMessages, STEP_MS } from '../protocol'
import { Lead } from './lead'

export interface PredictionOptions {
  driver: Driver
  /** Asked once a tick. */
  direction(): Direction
  send(...message: Message<ClientMessages>): void
}

const PING_EVERY_TICKS = 10
/** A client that is further behind than this runs the missing ticks at once. A smaller gap is closed by time scale. */
const JUMP_TICKS = 4

/**
 * The client's copy of the game. It runs far enough ahead of the server for each input to arrive just before its tick, so
 * the player's own moves show at once. When the server's state for a tick differs, it goes back and runs forward again.
 */
export class Prediction {
  readonly world: World = createGame()
  readonly loop: Loop
  readonly player: number
  /** The newest state from the server. */
  confirmed: { tick: number; snapshot: Uint8Array }
  /** How often the server's state has differed from the one predicted. */
  corrections = 0
  private readonly rollback: Rollback
  private readonly lead = new Lead()
  private reconciledTick: number
  private steps = 0
  private waiting = false

  constructor(
    { player, tick, snapshot }: ServerMessages['welcome'],
    private readonly options: PredictionOptions,
  ) {
    this.player = player
    this.confirmed = { tick, snapshot }
    this.reconciledTick = tick
    this.world.restore(snapshot)
    this.rollback = createRollback(this.world, { pastTicks: MAX_LEAD_TICKS })
    this.loop = createLoop(
      {
        beginFrame: () => {
          this.reconcile()
          this.world.beginFrame()
        },
        step: () => this.predict(),
        frame: (deltaMs, alpha) => this.world.frame(deltaMs, this.waiting ? 1 : alpha),
      },
      { driver: options.driver, stepMs: STEP_MS },
    )
  }

  receiveDelta(delta: Uint8Array): void {
    const { tick, snapshot } = this.confirmed
    this.confirmed = { tick: tick + 1, snapshot: applyDelta(snapshot, delta) }
  }

  receivePong(sentAtTick: number): void {
    this.lead.addRoundTrip(this.confirmed.tick - sentAtTick)
  }

  /** Once a frame, so that a burst of deltas costs one rollback. */
  private reconcile(): void {
    const { world } = this
    const { tick, snapshot } = this.confirmed
    if (tick === this.reconciledTick) return
    this.reconciledTick = tick
    if (this.rollback.correct(snapshot)) this.corrections++

    const target = tick + this.lead.ticks
    if (target - world.tick > JUMP_TICKS) while (world.tick < target) world.step(STEP_MS)
    // Time scale changes when ticks come and never their size, so it cannot make the prediction differ.
    this.loop.timeScale = Math.max(1 + (target - world.tick) * 0.05, 0.5)
  }

  private predict(): void {
    const { world, options } = this
    // Any further, and the server's next state would be older than the rollback can reach.
    this.waiting = world.tick - this.confirmed.tick >= MAX_LEAD_TICKS
    if (this.waiting) return

    const { x, y } = options.direction()
    options.send('steer', { tick: world.tick, x, y })
    if (this.steps++ % PING_EVERY_TICKS === 0) options.send('ping', this.confirmed.tick)
    this.rollback.input(world.tick, Steer, { player: this.player, x, y })
    world.step(STEP_MS)
  }
}
