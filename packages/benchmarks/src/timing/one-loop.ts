// Measures one loop from outside: all that it sees is the time at which each tick is called.
import { setTimeout as delay } from 'node:timers/promises'
import { answerParent } from '../measure/child'
import { CONTENDERS, type ContenderName } from './contenders'
import { serveEcho } from './echo-server'
import { type Spread, type TickFigures, tickFigures } from './figures'
import { stolenMs } from './stolen-time'

export type Scenario = 'idle' | 'load' | 'echo'

export interface LoopRequest {
  contender: ContenderName
  scenario: Scenario
  hz: number
  seconds: number
}

export interface LoopResult extends LoopRequest, TickFigures {
  /** The process's user and system time, as a share of one core. */
  cpu: number
  /** What the virtual machine's host took meanwhile: a measure of noise. */
  stolenMs: number
  roundTripMs?: Spread
}

const WARM_UP_MS = 250

/** Keeps the thread busy for up to half a step, by the same sequence for every contender. */
function varyingLoad(stepMs: number): (startMs: number) => void {
  let state = 1
  return (startMs) => {
    state = (state * 48271) % 0x7fffffff
    const untilMs = startMs + (state / 0x7fffffff) * 0.5 * stepMs
    while (performance.now() < untilMs);
  }
}

async function record({ contender, scenario, hz }: LoopRequest, durationMs: number) {
  const stepMs = 1000 / hz
  const work = scenario === 'load' ? varyingLoad(stepMs) : undefined
  const timesMs: number[] = []
  let startMs = 0
  const begin = () => {
    startMs = performance.now()
  }
  const ticker = CONTENDERS[contender].create(stepMs, () => {
    const nowMs = performance.now()
    timesMs.push(nowMs - startMs)
    work?.(nowMs)
  })
  const finished = delay(durationMs)
  const cpuBefore = process.cpuUsage()
  begin()
  ticker.start(begin)
  await finished
  const { user, system } = process.cpuUsage(cpuBefore)
  ticker.stop()
  return { timesMs, cpu: (user + system) / 1000 / durationMs }
}

await answerParent(async (request: LoopRequest): Promise<LoopResult> => {
  const echo = request.scenario === 'echo' ? await serveEcho() : undefined
  // The garbage of start-up belongs to no loop.
  globalThis.gc?.()
  await record(request, WARM_UP_MS)
  echo?.begin()
  const stolenBeforeMs = stolenMs()
  const { timesMs, cpu } = await record(request, request.seconds * 1000)
  return {
    ...request,
    ...tickFigures(timesMs, 1000 / request.hz),
    cpu,
    stolenMs: stolenMs() - stolenBeforeMs,
    roundTripMs: await echo?.roundTripMs(),
  }
})
