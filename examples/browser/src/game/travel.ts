import { InFrozenRoom, IsActor } from '@escapement/actor-compat'
import { anyOf, not, system } from '@escapement/core'
import type { Cast } from './cast'
import { Following, Lantern, Night, Position } from './components'
import { ROOMS, WIDTH } from './map'

/** How far inside the next room the player arrives. */
const THRESHOLD = 30

/** Takes the player and the fireflies that follow through the door at the side of the room. */
export const travel = ({ actors, player }: Cast) =>
  system('travel', (world) => {
    const travellers = world.query(anyOf(Lantern, Following))
    const residents = world.query(Position, not(IsActor), not(Following))
    const night = world.resource(Night)
    return () => {
      const { doorX, leadsTo } = ROOMS[night.value.room]
      if (player.x !== doorX) return
      actors.moveToRoom(player, leadsTo)
      actors.switchRoom(leadsTo)
      night.value.room = leadsTo
      night.value.enteredAt = night.value.seconds

      // The group tags its own actors. Lamps and fireflies borrow the tag, so that one term leaves out a whole room.
      for (const resident of residents) {
        if (world.has(resident, InFrozenRoom)) world.remove(resident, InFrozenRoom)
        else world.add(resident, InFrozenRoom)
      }
      // A teleport is not blended, so nothing is drawn halfway across the screen.
      const shift = (doorX === 0 ? 1 : -1) * (WIDTH - THRESHOLD)
      for (const traveller of travellers) {
        world.teleport(traveller, Position, { x: world.get(traveller, Position).x + shift })
      }
    }
  })
