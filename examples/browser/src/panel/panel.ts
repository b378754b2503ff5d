import { system } from '@escapement/core'
import { show } from '../element'
import { Lantern, Position } from '../game/components'
import type { Playback } from '../play/playback'
import { connectControls } from './controls'

/** The panel is one more frame system, so the inspector lists it. */
export const panel = (playback: Playback) =>
  system(
    'panel',
    (world) => {
      const refreshControls = connectControls(world, playback)
      const players = world.query(Lantern)

      return () => {
        refreshControls()
        show('tick', world.tick)
        for (const player of players) {
          const { x, y } = world.get(player, Position)
          show('player', `${Math.round(x)}, ${Math.round(y)}`)
        }
        show('hash', playback.loop.paused ? world.hash() : 'shown while paused')
      }
    },
    { stage: 'render' },
  )
