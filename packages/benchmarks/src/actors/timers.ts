import { setTimeout as sleep } from 'node:timers/promises'
import { createActors } from '@escapement/actor-compat'
import { createWorld } from '@escapement/core'
import { makeCast, STEP_MS } from './cast'

/** Real time at a 16 ms interval: a timer for each actor, or one timer that steps the world. */
export async function timers(count: number, perActor: boolean): Promise<{ cpu: number; ticksPerSecond: number }> {
  const cast = makeCast(count, 4)
  const world = createWorld({ capacity: count })
  const actors = createActors(world)
  if (!perActor) for (const actor of cast) actors.add(actor)
  const handles = perActor
    ? cast.map((actor) => setInterval(() => actor.update(STEP_MS), STEP_MS))
    : [setInterval(() => world.step(STEP_MS), STEP_MS)]
  const ticks = () => cast.reduce((sum, { x }) => sum + x, 0) / count / (0.25 * STEP_MS)

  await sleep(400)
  const ticksBefore = ticks()
  const cpuBefore = process.cpuUsage()
  const startMs = performance.now()
  await sleep(1500)
  const seconds = (performance.now() - startMs) / 1000
  const { user, system } = process.cpuUsage(cpuBefore)
  for (const handle of handles) clearInterval(handle)
  return { cpu: (user + system) / 1e6 / seconds, ticksPerSecond: (ticks() - ticksBefore) / seconds }
}
