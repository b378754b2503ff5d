import { system } from '@escapement/core'
import { Lantern, Position } from '../game/components'
import type { Playback } from '../play/playback'
import { createChart } from './chart'
import { connectControls } from './controls'
import { element, show } from './element'
import { createSystemTimes } from './system-times'

/** Timings that changed on every frame could not be read. */
const TIMINGS_EVERY_MS = 500

/** The panel is one more frame system, so it shows up in its own list. */
export const panel = (playback: Playback) =>
  system(
    'panel',
    (world) => {
      const refreshControls = connectControls(world, playback)
      const chart = createChart(element('chart'))
      const showSystemTimes = createSystemTimes(element('systems'))
      const everything = world.query()
      const players = world.query(Lantern)
      let tickStartMs = 0
      let ticksMs = 0
      let sinceMs = 0
      let frames = 0

      world.profile(() => performance.now())
      world.onTickStart(() => {
        tickStartMs = performance.now()
      })
      world.onTickEnd(() => {
        ticksMs += performance.now() - tickStartMs
      })

      return ({ dtMs }) => {
        refreshControls()
        chart({ frameMs: dtMs, ticksMs })
        ticksMs = 0
        show('tick', world.tick)
        show('entities', everything.count)
        for (const player of players) {
          const { x, y } = world.get(player, Position)
          show('player', `${Math.round(x)}, ${Math.round(y)}`)
        }
        show('hash', playback.loop.paused ? world.hash() : 'shown while paused')

        frames++
        sinceMs += dtMs
        if (sinceMs < TIMINGS_EVERY_MS) return
        show('frame-ms', `frame ${(sinceMs / frames).toFixed(1)} ms`)
        show('tick-ms', `tick ${playback.loop.stats().tickCostMs.p50.toFixed(1)} ms`)
        show('dropped', playback.droppedTicks)
        showSystemTimes(world.inspect({ maxEntities: 0 }).systems)
        frames = sinceMs = 0
      }
    },
    { stage: 'render' },
  )
