import { Worker } from 'node:worker_threads'
import { play } from './play.js'

console.log(JSON.stringify(await play(() => new Worker(new URL('./worker.js', import.meta.url)))))
