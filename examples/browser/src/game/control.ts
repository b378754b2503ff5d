import { system } from '@escapement/core'
import type { Cast } from './cast'
import { Night } from './components'
import { Flash, Steer } from './inputs'
import { Moth } from './moth'
import { FLASH_SECONDS } from './player'

/** Hands each tick's inputs to the actors, before they update. */
export const control = ({ actors, player }: Cast) =>
  system(
    'control',
    (world) => {
      const steers = world.reader(Steer)
      const flashes = world.reader(Flash)
      const night = world.resource(Night)
      return () => {
        for (const heading of steers.read()) player.heading = heading
        const { seconds, room } = night.value
        if (flashes.read().length === 0 || seconds < player.flashedAt + FLASH_SECONDS) return
        player.flashedAt = seconds
        for (const actor of actors.inRoom(room)) if (actor instanceof Moth) actor.seeFlash()
      }
    },
    { stage: 'preUpdate' },
  )
