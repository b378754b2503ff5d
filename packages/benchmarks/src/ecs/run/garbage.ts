// A process that reports how many bytes a tick allocates, once its code is compiled.
import { allocatedBytes } from '../../measure/allocation'
import { answerParent } from '../../measure/child'
import { type Entry, prepare } from './entry'

/** Long windows dwarf the few kilobytes that the reading and the compiler allocate. */
const MAX_TICKS = 128_000
const MAX_WINDOW_MS = 100
const WINDOWS = 3

await answerParent(async (entry: Entry): Promise<number> => {
  const run = await (await prepare(entry))()
  if (!run) throw new Error(`"${entry.contender}" does not run the case "${entry.case}".`)
  let ticks = 1000
  await run.advance(ticks)
  for (; ticks < MAX_TICKS; ticks *= 2) {
    const startMs = performance.now()
    await run.advance(ticks)
    if (performance.now() - startMs > MAX_WINDOW_MS) break
  }
  let least = Number.POSITIVE_INFINITY
  for (let window = 0; window < WINDOWS; window++) {
    least = Math.min(least, await allocatedBytes(() => run.advance(ticks)))
  }
  run.finish()
  return least / ticks
})
