import { fork } from 'node:child_process'
import type { Entry } from './entry'
import type { Order } from './racer'

export interface Effort {
  /** How many fresh processes each entry gets: compiled code and memory layout differ from one to the next. */
  passes: number
  /** How many turns each process gets. */
  rounds: number
  /**
   * Whether V8 may compile a loop in mid-run (on-stack replacement), as it does by default. A function can then get stuck
   * in that slower code for the life of the process, by chance, and the ratios would measure luck.
   */
  osr: boolean
}

const WARM_UP_MS = 100
const TURN_MS = 4

function startRacer(entry: Entry, osr: boolean) {
  const child = fork(new URL('./racer.js', import.meta.url), [JSON.stringify(entry)], {
    execArgv: osr ? ['--expose-gc'] : ['--expose-gc', '--no-use-osr'],
    env: { ...process.env, NODE_ENV: 'production' },
  })
  const closed = new Promise((resolve) => child.once('close', resolve))
  const answer = () =>
    new Promise((resolve, reject) => {
      child.once('message', resolve)
      closed.then(() => reject(new Error(`"${entry.contender}" failed in the case "${entry.case}"; see above.`)))
    })
  return {
    takesPart: answer(),
    ask(order: Order) {
      child.send(order)
      return answer()
    },
    stop() {
      child.kill()
      return closed
    },
  }
}

async function runPass(entries: Entry[], { rounds, osr }: Effort, bestMs: (number | undefined)[]): Promise<void> {
  const racers = entries.map((entry) => startRacer(entry, osr))
  try {
    const takesPart = await Promise.all(racers.map((racer) => racer.takesPart))
    const field = [...racers.keys()].filter((index) => takesPart[index])
    for (const index of field) await racers[index].ask({ do: 'warm up', ms: WARM_UP_MS })
    const spentMs = racers.map(() => 0)
    for (let round = 0; round < rounds; round++) {
      for (const index of field) {
        // One whose tick outlasts a turn sits some rounds out, or it would take up the whole race.
        if (spentMs[index] > 2 * round * TURN_MS) continue
        const startMs = performance.now()
        const ms = (await racers[index].ask({ do: 'measure', ms: TURN_MS })) as number
        spentMs[index] += performance.now() - startMs
        bestMs[index] = Math.min(ms, bestMs[index] ?? ms)
      }
    }
    await Promise.all(field.map((index) => racers[index].ask({ do: 'check' })))
  } finally {
    await Promise.all(racers.map((racer) => racer.stop()))
  }
}

/**
 * The best time of a tick for each entry, or `undefined` for one that sits the case out. The entries take short turns,
 * one at a time, so a machine that changes speed shows its fast side to all of them. A wrong result throws.
 */
export async function race(entries: Entry[], effort: Effort): Promise<(number | undefined)[]> {
  const bestMs: (number | undefined)[] = entries.map(() => undefined)
  for (let pass = 0; pass < effort.passes; pass++) await runPass(entries, effort, bestMs)
  return bestMs
}
