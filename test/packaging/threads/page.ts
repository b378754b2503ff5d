import { play } from './play.js'

const createWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
Object.assign(globalThis, { result: play(createWorker, crossOriginIsolated) })
