// A process that reports how many bytes a tick allocates, once its code is compiled.
import { allocatedBytes } from '../../measure/allocation'
import { answerParent } from '../../measure/child'
import { type Entry, prepare } from './entry'

const TICKS = 10_000
const WINDOWS = 5

await answerParent(async (entry: Entry): Promise<number> => {
  const run = await (await prepare(entry))()
  if (!run) throw new Error(`"${entry.contender}" does not run the case "${entry.case}".`)
  let least = Number.POSITIVE_INFINITY
  for (let window = 0; window < WINDOWS; window++) {
    least = Math.min(least, await allocatedBytes(() => run.advance(TICKS)))
  }
  run.finish()
  return least / TICKS
})
