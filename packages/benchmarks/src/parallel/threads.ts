import { Worker } from 'node:worker_threads'
import { createWorld, system, type World } from '@escapement/core'
import { createPool, type Pool, sharedAllocator } from '@escapement/parallel'
import { bestTime } from '../measure/best-time'
import { attract, attractSlots, move, moveSlots, Position, Velocity } from './kernels'

const STEP_MS = 1000 / 60
const ROUNDS = 10
const CHECKED_TICKS = 20
const RESTED_TICKS = 50
/** Long enough for a worker to have gone to sleep, as it does between the ticks of a game. */
const REST_MS = 2

export interface Scene {
  count: number
  /** Without it the tick only moves them. */
  gravity: boolean
}

export interface ThreadTimes {
  /** Best time of a tick, with ticks back to back. */
  oneMs: number
  twoMs: number
  /** Median time of a tick that follows a rest. */
  restedOneMs: number
  restedTwoMs: number
  /** Whether the pool chose to split the last tick. */
  split: boolean
}

/** The same loops as ordinary systems on ordinary memory, which is what a program without the pool would have. */
function plainSystems({ count, gravity }: Scene) {
  const partsOf = (world: World) =>
    [world.query(Position, Velocity), world.columns(Position), world.columns(Velocity)] as const
  const attracting = system('attract', (world) => {
    const [bodies, position, velocity] = partsOf(world)
    return ({ dt }) => attractSlots(bodies.slots(), position, velocity, count, dt)
  })
  const moving = system('move', (world) => {
    const [bodies, position, velocity] = partsOf(world)
    return ({ dt }) => moveSlots(bodies.slots(), position, velocity, dt)
  })
  return gravity ? [attracting, moving] : [moving]
}

function createScene(scene: Scene, pool?: Pool): World {
  const world = createWorld({ capacity: scene.count, seed: 1, allocate: pool && sharedAllocator() })
  const kernels = scene.gravity ? [attract, move] : [move]
  for (const each of pool ? kernels.map((kernel) => pool.system(kernel)) : plainSystems(scene)) world.addSystem(each)
  const random = () => world.random.float() * 100
  for (let i = 0; i < scene.count; i++) world.spawn(Position({ x: random(), y: random() }), Velocity({ x: 1, y: -1 }))
  return world
}

export async function startPool(): Promise<Pool> {
  const pool = createPool({ workers: 1, createWorker: () => new Worker(new URL('./worker.js', import.meta.url)) })
  await pool.ready()
  return pool
}

export function timeThreads(scene: Scene, pool: Pool): ThreadTimes {
  const worlds = [createScene(scene), createScene(scene, pool)]
  const start = worlds[0].snapshot()
  const best = worlds.map(() => Number.POSITIVE_INFINITY)
  for (let round = 0; round < ROUNDS; round++) {
    worlds.forEach((world, side) => {
      const { bestMs } = bestTime(() => world.step(STEP_MS), { warmUpMs: round === 0 ? 150 : 5, measureMs: 50 })
      best[side] = Math.min(best[side], bestMs)
    })
  }
  const rested = worlds.map((): number[] => [])
  for (let tick = 0; tick < RESTED_TICKS; tick++)
    for (const side of [0, 1]) rested[side].push(timeAfterRest(worlds[side]))
  const [restedOneMs, restedTwoMs] = rested.map((times) => times.sort((a, b) => a - b)[times.length >> 1])

  const hashes = worlds.map((world) => {
    world.restore(start)
    for (let tick = 0; tick < CHECKED_TICKS; tick++) world.step(STEP_MS)
    return world.hash()
  })
  if (hashes[0] !== hashes[1]) throw new Error(`Two threads gave another hash than one, with ${scene.count} entities.`)
  const split = pool.inspect(worlds[1])[0].reason !== 'little-work'
  for (const world of worlds) world.dispose()
  return { oneMs: best[0], twoMs: best[1], restedOneMs, restedTwoMs, split }
}

const neverSet = new Int32Array(new SharedArrayBuffer(4))

function timeAfterRest(world: World): number {
  Atomics.wait(neverSet, 0, 0, REST_MS)
  const startedMs = performance.now()
  world.step(STEP_MS)
  return performance.now() - startedMs
}
