import { createWorld, type World } from '@escapement/core'
import { collide } from './collide'
import { die, respawn, spawnBall } from './life'
import { move } from './move'

/** The arena grows with the population, so a ball is hit about every two seconds at any size. */
const AREA_PER_BALL = 12

/** A world of balls that move, collide, die and are replaced. It knows nothing of clocks. */
export function createArena(population: number, seed = 1): World {
  const size = Math.sqrt(population * AREA_PER_BALL)
  const world = createWorld({ seed, capacity: population })
  for (const each of [move(size), collide(size), die, respawn(population, size)]) world.addSystem(each)
  for (let ball = 0; ball < population; ball++) spawnBall(world, size)
  return world
}
