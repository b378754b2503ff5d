import { readFileSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import { createWorld } from '@escapement/core'
import { createPool, sharedAllocator } from '../src'
import { controls, probe, Seen } from './kernels'

// Never closes its pool. With "sync" it never yields to the event loop either.
const [workerFile, how] = process.argv.slice(2)
const createWorker = () => new Worker(readFileSync(workerFile, 'utf8'), { eval: true })
const pool = createPool({ createWorker, workers: 2, minWorkMs: 0 })

function playUntilSplit() {
  const world = createWorld({ allocate: sharedAllocator() })
  const control = { forced: false, gate: new Int32Array(new SharedArrayBuffer(4)) }
  controls.set(world, control)
  world.addSystem(pool.system(probe))
  world.spawnMany(100, Seen)
  do world.step(10)
  while (pool.inspect(world)[0].reason === 'starting')
  control.forced = true
  world.step(10)
  console.log(pool.inspect(world)[0].threads > 1 ? 'split' : 'not split')
}

if (how === 'sync') playUntilSplit()
else pool.ready().then(playUntilSplit)
