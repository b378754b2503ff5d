import { system } from '@escapement/core'
import type { Cast } from './cast'
import { Lamp, Lodged, Night } from './components'
import { takingFright } from './gathering'
import { ROOM_NAMES } from './map'

const CELEBRATION_SECONDS = 4

/** Keeps the clock. Soon after the last lamp is lit, the fireflies go free and a night with more moths begins. */
export const nights = ({ addMoth }: Cast) =>
  system('nights', (world) => {
    const lamps = world.query(Lamp)
    const lodgers = world.query(Lodged)
    const { litAt } = world.columns(Lamp)
    const handle = world.resource(Night)
    return ({ dt }) => {
      const night = handle.value
      night.seconds += dt
      night.lastDt = dt
      for (const slot of lamps.slots()) if (litAt[slot] === 0) return
      night.wonAt ||= night.seconds
      if (night.seconds < night.wonAt + CELEBRATION_SECONDS) return

      night.number++
      night.wonAt = 0
      for (const lamp of lamps) world.set(lamp, Lamp, { fireflies: 0, litAt: 0 })
      for (const firefly of lodgers) {
        world.remove(firefly, Lodged)
        world.add(firefly, ...takingFright(world.random))
      }
      for (const room of ROOM_NAMES) addMoth(room)
    }
  })
