import type { World } from '@escapement/core'
import { createRollback, type Rollback } from '@escapement/core/replay'

const PAST_TICKS = 300
const SAVE_KEY = 'topple'

/** Moves a world in time: back through its last ticks, or to a save in the browser's storage. */
export class Timeline {
  private rollback: Rollback

  constructor(private readonly world: World) {
    this.rollback = createRollback(world, { pastTicks: PAST_TICKS })
  }

  rewind(ticks: number, earliestTick: number): void {
    this.rollback.seek(Math.max(this.world.tick - ticks, earliestTick, this.rollback.firstTick))
  }

  /** Undoes the half of a tick that ran before a system threw. */
  retry(): void {
    this.rollback.retry()
  }

  save(): void {
    const text = Array.from(this.world.snapshot(), (byte) => String.fromCharCode(byte)).join('')
    localStorage.setItem(SAVE_KEY, btoa(text))
  }

  /** If it throws, the game is as it was. */
  load(): void {
    const text = localStorage.getItem(SAVE_KEY)
    if (text === null) throw new Error('There is no saved game yet.')
    this.world.restore(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)))
    this.rollback.stop()
    this.rollback = createRollback(this.world, { pastTicks: PAST_TICKS })
  }
}
