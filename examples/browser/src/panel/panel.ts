import { system } from '@escapement/core'
import { show } from '../element'
import { Lantern, Position } from '../game/components'
import type { Playback } from '../play/playback'
import { connectControls } from './controls'
import { connectTiming } from './timing'

/** The panel is one more frame system, so it shows up in its own list. */
export const panel = (playback: Playback) =>
  system(
    'panel',
    (world) => {
      const refreshControls = connectControls(world, playback)
      const showTiming = connectTiming(world, playback.loop)
      const everything = world.query()
      const players = world.query(Lantern)

      return ({ dtMs }) => {
        refreshControls()
        showTiming(dtMs)
        show('tick', world.tick)
        show('entities', everything.count)
        for (const player of players) {
          const { x, y } = world.get(player, Position)
          show('player', `${Math.round(x)}, ${Math.round(y)}`)
        }
        show('hash', playback.loop.paused ? world.hash() : 'shown while paused')
      }
    },
    { stage: 'render' },
  )
