import { Night } from '../../../examples/browser/src/game/components'
import { createGame } from '../../../examples/browser/src/game/game'
import { Flash, Steer } from '../../../examples/browser/src/game/inputs'
import { createLoop, type Driver } from '../../../packages/scheduler/dist/index.js'

export const TICKS = 480

/** Down into the stream, past a lamp, and through the door. */
const HEADINGS = new Map([
  [0, { x: 0, y: 1 }],
  [50, { x: 1, y: 0 }],
  [110, { x: 0, y: 0 }],
  [200, { x: 1, y: -1 }],
  [240, { x: 1, y: 0 }],
  [380, { x: 0, y: 1 }],
])

/** Plays the browser example from a script, and resolves with where it ended. */
export function seededRun(driver: Driver, seed = 7) {
  return new Promise<{ tick: number; room: string; hash: string }>((resolve, onError) => {
    const world = createGame(seed)
    const loop = createLoop(world, { driver, hz: 60, onError })
    world.onTickStart((tick) => {
      const heading = HEADINGS.get(tick)
      if (heading) world.emit(Steer, heading)
      if (tick % 170 === 0) world.emit(Flash)
    })
    world.onTickEnd(() => {
      if (world.tick < TICKS) return
      loop.stop()
      resolve({ tick: world.tick, room: world.resource(Night).value.room, hash: world.hash() })
    })
    loop.timeScale = 3
    loop.start()
  })
}
