import { createWorld, type World } from '@escapement/core'
import { collide, move } from './physics'
import { seat, steer } from './players'
import { sink, spawnPuck } from './pucks'

export const PUCKS = 16

/** The whole game. The server and every client run this same world; a client's seed is replaced by its first snapshot. */
export function createGame(seed: number | string = 0): World {
  const world = createWorld({ seed, capacity: 256 })
  for (const system of [seat, steer, move, collide, sink]) world.addSystem(system)
  for (let i = 0; i < PUCKS; i++) spawnPuck(world)
  return world
}
