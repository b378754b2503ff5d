import type { World } from '@escapement/core'
import type { Loop } from '@escapement/scheduler'
import { element, show } from '../element'
import { createChart } from './chart'
import { createSystemTimes } from './system-times'

/** Timings that changed on every frame could not be read. */
const TIMINGS_EVERY_MS = 500

/** Measures frames, ticks and systems for the chart and the list. Returns the function to call on each frame. */
export function connectTiming(world: World, loop: Loop): (frameMs: number) => void {
  const chart = createChart(element('chart'))
  const showSystemTimes = createSystemTimes(element('systems'))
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

  return (frameMs) => {
    if (!document.hidden) chart({ frameMs, ticksMs })
    ticksMs = 0
    frames++
    sinceMs += frameMs
    if (sinceMs < TIMINGS_EVERY_MS) return
    const { tickCostMs, droppedTicks } = loop.stats()
    show('frame-ms', `frame ${(sinceMs / frames).toFixed(1)} ms`)
    show('tick-ms', `tick ${tickCostMs.p50.toFixed(1)} ms`)
    show('dropped', droppedTicks)
    showSystemTimes(world.inspect({ maxEntities: 0 }).systems)
    frames = sinceMs = 0
  }
}
