import { system, type World } from '@escapement/core'
import { Disc, Player, Position, Puck, Velocity } from './components'
import { HOLE, length, randomPlace } from './table'

export function spawnPuck(world: World): void {
  world.spawn(Puck, Position(randomPlace(world)), Velocity, Disc({ radius: 12, mass: 1 }))
}

/** A puck in the hole scores for its owner, and a new one takes its place. */
export const sink = system('sink', (world) => {
  const pucks = world.query(Puck, Position)
  const players = world.query(Player)
  const { x, y } = world.columns(Position)
  const { owner } = world.columns(Puck)
  const { id, score } = world.columns(Player)

  return () => {
    for (const puck of pucks.slots()) {
      if (length(x[puck] - HOLE.x, y[puck] - HOLE.y) > HOLE.radius) continue
      for (const player of players.slots()) if (id[player] === owner[puck]) score[player]++
      world.despawn(world.entityAt(puck))
      spawnPuck(world)
    }
  }
})
