import { read, system } from '@escapement/core'
import { Falcon, Lure, Position, Velocity } from './components'
import { wanderX, wanderY } from './wander'

const SPEED = 230
const TURN = 1.8
const LURED_TICKS = 150

/** The falcon follows a lure for a while, and otherwise sweeps along the flock. */
export const hunt = system('hunt', (world) => {
  const falcons = world.query(Falcon, Velocity, read(Position))
  const lures = world.reader(Lure)
  return ({ dt, tick }) => {
    const lure = lures.read().at(-1)
    falcons.each((falcon, velocity, position) => {
      if (lure) Object.assign(falcon, lure, { luredTicks: LURED_TICKS })
      else if (falcon.luredTicks > 0) falcon.luredTicks--
      else {
        const along = Math.abs((((tick * dt) / 6) % 2) - 1)
        falcon.x = wanderX(tick * dt, along)
        falcon.y = wanderY(tick * dt, along)
      }
      const dx = falcon.x - position.x
      const dy = falcon.y - position.y
      const scale = SPEED / (Math.sqrt(dx * dx + dy * dy) + 1)
      velocity.x += (dx * scale - velocity.x) * TURN * dt
      velocity.y += (dy * scale - velocity.y) * TURN * dt
    })
  }
})
