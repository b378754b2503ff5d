// The process of one contender in a race. It builds its worlds, then sleeps between the orders that it is sent.
import { collectGarbage } from '../../measure/memory'
import { CASES, type Case } from '../cases/index'
import { type Entry, prepare, type Run } from './entry'

export type Order = { do: 'warm up' | 'measure'; ms: number } | { do: 'check' }

/** Long enough to dwarf reading the clock, short enough to fit between interruptions. */
const BATCH_MS = 0.5

const entry: Entry = JSON.parse(process.argv[2])
const { settleTicks = 5 }: Case = CASES[entry.case]
let batchTicks = 1

async function timeBatch(run: Run): Promise<number> {
  const start = performance.now()
  await run.advance(batchTicks)
  return performance.now() - start
}

/** Gives the time of a tick in the best batch. Batches grow as the code speeds up. */
async function measure(run: Run, ms: number): Promise<number> {
  const end = performance.now() + ms
  let bestMs = Number.POSITIVE_INFINITY
  do {
    const elapsedMs = await timeBatch(run)
    bestMs = Math.min(bestMs, elapsedMs / batchTicks)
    if (elapsedMs < BATCH_MS) batchTicks *= 2
  } while (performance.now() < end)
  return bestMs
}

async function obey(run: Run, order: Order): Promise<number | true> {
  if (order.do === 'check') {
    run.finish()
    return true
  }
  if (order.do === 'measure') return measure(run, order.ms)
  await run.advance(settleTicks)
  await measure(run, order.ms)
  // Left alone, the garbage of setting up would be collected during another contender's turn. A collection before the
  // warm-up leaves piecs with megamorphic array accesses, at little over half its speed.
  collectGarbage()
  return measure(run, order.ms)
}

const run = await (await prepare(entry))()
if (run) process.on('message', async (order: Order) => process.send?.(await obey(run, order)))
process.send?.(run !== undefined)
