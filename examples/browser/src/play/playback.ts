import type { World } from '@escapement/core'
import { createRecorder, createRollback } from '@escapement/core/replay'
import { animationFrameDriver, createLoop, type Simulation, timeoutDriver } from '@escapement/scheduler'

const DRIVERS = { animationFrameDriver, timeoutDriver }
export type DriverName = keyof typeof DRIVERS

/** Five seconds at 60 Hz. Each is a copy of the world's data. */
export const REWIND_TICKS = 300

/** Everything to do with time: the loop, its driver, the recent past and the recording. */
export class Playback {
  interpolate = true
  readonly rollback
  readonly recorder
  loop
  private driver: DriverName = 'animationFrameDriver'
  private droppedByOldLoops = 0
  private readonly simulation: Simulation

  constructor(world: World) {
    this.rollback = createRollback(world, { pastTicks: REWIND_TICKS })
    this.recorder = createRecorder(world)
    // A world can be handed to a loop as it is. This wrapper is only for the switch: alpha 1 shows the last tick.
    this.simulation = {
      beginFrame: () => world.beginFrame(),
      step: (stepMs) => world.step(stepMs),
      frame: (deltaMs, alpha) => world.frame(deltaMs, this.interpolate ? alpha : 1),
    }
    this.loop = createLoop(this.simulation, { driver: this.makeDriver(), hz: 60 })
    document.addEventListener('visibilitychange', () => this.loop.setDriver(this.makeDriver()))
  }

  get droppedTicks(): number {
    return this.droppedByOldLoops + this.loop.stats().droppedTicks
  }

  setDriver(name: DriverName): void {
    this.driver = name
    this.loop.setDriver(this.makeDriver())
  }

  /** A loop's step never changes, so another rate takes another loop. The world carries on as it was. */
  setTickRate(hz: number): void {
    const { paused, timeScale } = this.loop
    this.droppedByOldLoops = this.droppedTicks
    this.loop.stop()
    this.loop = createLoop(this.simulation, { driver: this.makeDriver(), hz })
    this.loop.timeScale = timeScale
    if (paused) this.loop.pause()
    this.loop.start()
  }

  step(): void {
    this.loop.pause()
    this.loop.step()
  }

  /** Shows the world as it was `ticks` before the latest tick. Playing on from there starts a new future. */
  rewind(ticks: number): void {
    this.loop.pause()
    this.rollback.seek(Math.max(this.rollback.lastTick - ticks, this.rollback.firstTick))
  }

  /** A hidden tab gets no animation frames, but it does get timers. */
  private makeDriver() {
    return DRIVERS[document.hidden ? 'timeoutDriver' : this.driver]()
  }
}
