import { system } from '@escapement/core'
import { Position, Velocity } from './components'

/** Moves balls in a square of side `size`, turning them back at its walls. */
export const move = (size: number) =>
  system('move', (world) => {
    const balls = world.query(Position, Velocity)
    const inside = (to: number) => Math.min(Math.max(to, 0), size)
    return ({ dt }) => {
      balls.each((position, velocity) => {
        const x = position.x + velocity.x * dt
        const y = position.y + velocity.y * dt
        if (x < 0 || x > size) velocity.x = -velocity.x
        if (y < 0 || y > size) velocity.y = -velocity.y
        position.x = inside(x)
        position.y = inside(y)
      })
    }
  })
