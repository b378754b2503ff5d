import { createActors } from '@escapement/actor-compat'
import { createWorld } from '@escapement/core'
import { createRollback } from '@escapement/core/replay'
import { bestTime } from '../measure/best-time'
import { STEP_MS } from './cast'

class Walker {
  x = 0.5
  y = 0.5
  update(dtMs: number) {
    this.x += 0.25 * dtMs
  }
  save() {
    return [this.x, this.y]
  }
  load([x, y]: number[]) {
    this.x = x
    this.y = y
  }
}

/** A tick that also saves every actor, and one rewind. */
export function rollback(count: number): { tickMs: number; rewindMs: number } {
  const world = createWorld({ capacity: count })
  const actors = createActors(world, { kinds: { walker: Walker } })
  for (let i = 0; i < count; i++) actors.add(new Walker())
  const past = createRollback(world, { pastTicks: 8 })
  const tickMs = bestTime(() => world.step(STEP_MS)).meanMs
  const { firstTick } = past
  const rewindMs = bestTime(() => past.seek(world.tick === firstTick ? firstTick + 1 : firstTick)).meanMs
  return { tickMs, rewindMs }
}
