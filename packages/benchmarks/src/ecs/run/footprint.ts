// A process that builds one world, and reports how long that took and how much memory the world holds.
import { setTimeout } from 'node:timers/promises'
import { answerParent } from '../../measure/child'
import { retainedBytes } from '../../measure/memory'
import { type Entry, prepare } from './entry'

export interface Footprint {
  bytes: number
  buildMs: number
}

await answerParent(async (entry: Entry): Promise<Footprint> => {
  // A small world first, so that compiling the library is in neither figure.
  const small = await (await prepare({ ...entry, size: 5000 }))()
  await small?.advance(1)
  const start = await prepare(entry)

  // Until a background compilation ends, it keeps alive the garbage of making the data.
  await setTimeout(50)
  const before = retainedBytes()
  const startMs = performance.now()
  const run = await start()
  if (!run) throw new Error(`"${entry.contender}" does not run the case "${entry.case}".`)
  // Some libraries build a query's result only when it is first read.
  await run.advance(1)
  const buildMs = performance.now() - startMs
  const bytes = retainedBytes() - before

  small?.finish()
  run.finish()
  return { bytes, buildMs }
})
