import { createWorld } from '@escapement/core'
import { createPool, type Pool, type PoolOptions, sharedAllocator } from '@escapement/parallel'
import { caller, HANG, Heat, THROW, warm } from './kernels.js'

function tenTicks(pool: Pool) {
  const world = createWorld({ allocate: sharedAllocator() })
  world.addSystem(pool.system(warm))
  world.spawnMany(1000, Heat)
  for (let tick = 0; tick < 10; tick++) world.step(20)
  return world
}

function failureOf(pool: Pool, fault: number) {
  caller.fault = fault
  try {
    tenTicks(pool)
    return 'none'
  } catch (error) {
    const cause = (error as Error).cause as Error & { code?: string }
    return cause.code ?? `${cause.name}: ${cause.message}`
  }
}

/** What a host gives with one worker: the same hash as with none, and errors in place of a frozen thread. */
export async function play(createWorker: NonNullable<PoolOptions['createWorker']>, shared = true) {
  const pool = createPool({ createWorker, workers: 1, minWorkMs: 0, timeoutMs: 60_000 })
  const impatient = createPool({ createWorker, workers: 1, minWorkMs: 0, timeoutMs: 100 })
  await Promise.all([pool.ready(), impatient.ready()])
  Object.assign(caller, { is: true, waits: shared })
  const world = tenTicks(pool)
  const [{ threads, reason = null }] = pool.inspect(world)
  const failures = [failureOf(pool, THROW), failureOf(impatient, HANG)]
  caller.waits = false
  return { sameHash: world.hash() === tenTicks(createPool({ workers: 0 })).hash(), threads, reason, failures }
}
