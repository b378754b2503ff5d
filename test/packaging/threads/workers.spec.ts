import { Worker } from 'node:worker_threads'
import { expect, test } from 'vitest'
import { play } from './play.js'

// Vitest does not compile what a worker loads, so tsx does, as in docs/parallel.md.
const file = JSON.stringify(new URL('./worker.ts', import.meta.url))
const code = `import('tsx/esm/api').then((tsx) => {
  tsx.register()
  return import(${file})
})`

test('workers run from TypeScript source', async () => {
  expect(await play(() => new Worker(code, { eval: true }))).toMatchObject({ sameHash: true, threads: 2 })
}, 120_000)
