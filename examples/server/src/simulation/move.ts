import { system } from '@escapement/core'
import { Position, Velocity } from './components'

/** Moves balls in a square of side `size`, turning them back at its walls. */
export const move = (size: number) =>
  system('move', (world) => {
    const balls = world.query(Position, Velocity)
    const p = world.columns(Position)
    const v = world.columns(Velocity)

    function moveAlong(position: Float32Array, velocity: Float32Array, dt: number): void {
      for (const slot of balls.slots()) {
        const to = position[slot] + velocity[slot] * dt
        if (to < 0 || to > size) velocity[slot] = -velocity[slot]
        position[slot] = Math.min(Math.max(to, 0), size)
      }
    }

    return ({ dt }) => {
      moveAlong(p.x, v.x, dt)
      moveAlong(p.y, v.y, dt)
    }
  })
