import { createActors } from '@escapement/actor-compat'
import type { World } from '@escapement/core'
import { Lantern, Position, Velocity, Wings } from './components'
import { FLOOR, ROOM_NAMES, type RoomName, WIDTH } from './map'
import { Moth } from './moth'
import { Player } from './player'

export type Cast = ReturnType<typeof createCast>

/** The actors: one player, and moths in both rooms. Those in the room that the player has left stand still. */
export function createCast(world: World) {
  const player = new Player()
  const actors = createActors<Player | Moth>(world, {
    unit: 'seconds',
    rooms: ROOM_NAMES,
    components: [Position, Velocity, Lantern, Wings],
    // How a replay makes the actors of its first snapshot.
    kinds: {
      player: { class: Player, create: () => player },
      moth: { class: Moth, create: () => new Moth(world, player) },
    },
  })

  function enter(actor: Player | Moth, room: RoomName): void {
    actors.add(actor, { room })
    actors.bind(actor, Position)
    actors.bind(actor, Velocity, { x: 'vx', y: 'vy' })
  }

  function addMoth(room: RoomName): void {
    const moth = new Moth(world, player)
    moth.x = world.random.range(0.2, 0.8) * WIDTH
    moth.y = FLOOR
    moth.phase = world.random.float()
    enter(moth, room)
    actors.bind(moth, Wings)
  }

  enter(player, 'meadow')
  actors.bind(player, Lantern)
  return { actors, player, addMoth }
}
