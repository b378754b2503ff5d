// Measures a thread full of loops, as on a server with a loop for each room.
import { performance } from 'node:perf_hooks'
import { setTimeout as delay } from 'node:timers/promises'
import { answerParent } from '../measure/child'
import { CONTENDERS, type ContenderName } from './contenders'
import { type Spread, spread } from './figures'

export interface CrowdRequest {
  contender: ContenderName
  loops: number
  hz: number
  seconds: number
}

export interface CrowdResult extends CrowdRequest {
  ticks: number
  /** Ticks that were over half a step overdue at the end and had not run. */
  lost: number
  /** The share of the time that the event loop spent waiting for events. Kernel sleeps count as busy. */
  free: number
  latenessMs: Spread
}

await answerParent(async (request: CrowdRequest): Promise<CrowdResult> => {
  const stepMs = 1000 / request.hz
  const lateness: number[] = []
  const rooms = Array.from({ length: request.loops }, () => {
    const room = { startMs: 0, ticks: 0 }
    const tick = () => void lateness.push(performance.now() - room.startMs - ++room.ticks * stepMs)
    return Object.assign(room, { ticker: CONTENDERS[request.contender].create(stepMs, tick) })
  })

  const firstMs = performance.now()
  for (const [index, room] of rooms.entries()) {
    while (performance.now() < firstMs + (index / rooms.length) * stepMs);
    room.startMs = performance.now()
    room.ticker.start(() => {})
  }

  // Utilisation is only counted once the event loop has begun.
  await delay(0)
  const before = performance.eventLoopUtilization()
  await delay(request.seconds * 1000)
  const { utilization } = performance.eventLoopUtilization(before)
  const dueByMs = performance.now() - stepMs / 2
  let lost = 0
  for (const room of rooms) {
    room.ticker.stop()
    lost += Math.max(Math.floor((dueByMs - room.startMs) / stepMs) - room.ticks, 0)
  }
  return { ...request, ticks: lateness.length, lost, free: 1 - utilization, latenessMs: spread(lateness) }
})
