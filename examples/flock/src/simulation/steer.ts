import { kernel } from '@escapement/parallel'
import { Falcon, Position, Starling, Velocity } from './components'
import { CELLS_ACROSS, cellOf, Grid, SIGHT } from './grid'
import { wanderX, wanderY } from './wander'

/** In a crowd a starling looks at a sample, this many from each row of three cells, so a tick's cost has a limit. */
const SAMPLE = 8
const ALIGNMENT = 3
const COHESION = 1
const SEPARATION = 330
const HOMING = 0.6
const CRUISE = 105
const FEAR = 1500
const FEAR_RADIUS = 85

/** The heavy part of the tick. It writes one bird's velocity, and sees the others only through the grid. */
export const steer = kernel('steer', {
  writes: { velocity: Velocity },
  reads: { position: Position, starling: Starling },
  params(world) {
    const falcon = world.tryGet(world.query(Falcon).first(), Position)
    return { ...world.resource(Grid).value, falconX: falcon?.x ?? -1e6, falconY: falcon?.y ?? -1e6 }
  },
  run(slots, { velocity, position, starling, starts, birds, falconX, falconY }, { dt, tick }) {
    for (const slot of slots) {
      const x = position.x[slot]
      const y = position.y[slot]
      const vx = velocity.x[slot]
      const vy = velocity.y[slot]
      const cell = cellOf(x, y)
      let seen = 0
      let ax = 0
      let ay = 0
      for (let row = cell - CELLS_ACROSS; row <= cell + CELLS_ACROSS; row += CELLS_ACROSS) {
        const first = starts[row - 1]
        const end = starts[row + 2]
        const stride = 1 + (((end - first) / SAMPLE) | 0)
        for (let other = first + ((slot + tick) % stride); other < end; other += stride) {
          const dx = birds[other * 4] - x
          const dy = birds[other * 4 + 1] - y
          const squared = dx * dx + dy * dy
          if (squared > SIGHT * SIGHT) continue
          const pull = COHESION - (SEPARATION * stride) / (squared + 8)
          ax += dx * pull + (birds[other * 4 + 2] - vx) * ALIGNMENT
          ay += dy * pull + (birds[other * 4 + 3] - vy) * ALIGNMENT
          seen++
        }
      }
      const share = 1 / Math.max(seen, 1)
      ax = ax * share + (wanderX(tick * dt, starling.roost[slot]) - x) * HOMING
      ay = ay * share + (wanderY(tick * dt, starling.roost[slot]) - y) * HOMING * 2

      const awayX = x - falconX
      const awayY = y - falconY
      const distance = Math.sqrt(awayX * awayX + awayY * awayY) + 1
      const fear = (FEAR * Math.max(0, 1 - distance / FEAR_RADIUS)) / distance
      const thrust = 2 * (CRUISE / (Math.sqrt(vx * vx + vy * vy) + 1) - 1)
      velocity.x[slot] = vx + (ax + awayX * fear + vx * thrust) * dt
      velocity.y[slot] = vy + (ay + awayY * fear + vy * thrust) * dt
    }
  },
})
