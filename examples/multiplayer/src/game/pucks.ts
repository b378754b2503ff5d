import { read, system, type World } from '@escapement/core'
import { Disc, Player, Position, Puck, Velocity } from './components'
import { HOLE, length, randomPlace } from './table'

export function spawnPuck(world: World): void {
  world.spawn(Puck, Position(randomPlace(world)), Velocity, Disc({ radius: 12, mass: 1 }))
}

/** A puck in the hole scores for its owner, and a new one takes its place. */
export const sink = system('sink', (world) => {
  const pucks = world.query(read(Puck), read(Position))
  const players = world.query(Player)

  return () => {
    pucks.each(({ owner }, { x, y }, puck) => {
      if (length(x - HOLE.x, y - HOLE.y) > HOLE.radius) return
      players.each((player) => {
        if (player.id === owner) player.score++
      })
      world.despawn(puck)
      spawnPuck(world)
    })
  }
})
