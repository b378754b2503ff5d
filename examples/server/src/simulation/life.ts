import { read, system, type World } from '@escapement/core'
import { Health, Position, Tally, Velocity } from './components'

/** In diameters a second: slow enough that at 10 Hz balls seldom pass through each other. */
const MAX_SPEED = 3

export function spawnBall(world: World, size: number): void {
  const { random } = world
  world.spawn(
    Position({ x: random.range(0, size), y: random.range(0, size) }),
    Velocity({ x: random.range(-MAX_SPEED, MAX_SPEED), y: random.range(-MAX_SPEED, MAX_SPEED) }),
    Health({ points: random.integer(1, 5) }),
  )
}

export const die = system(
  'die',
  (world) => {
    const balls = world.query(read(Health))
    const tally = world.resource(Tally)
    return () => {
      balls.each((health, ball) => {
        if (health.points > 0) return
        world.despawn(ball)
        tally.value.deaths++
      })
    }
  },
  { after: 'collide' },
)

/** Brings the number of balls back up to `population`. */
export const respawn = (population: number, size: number) =>
  system(
    'respawn',
    (world) => {
      const balls = world.query(Health)
      return () => {
        for (let missing = population - balls.count; missing > 0; missing--) spawnBall(world, size)
      }
    },
    { after: 'die' },
  )
