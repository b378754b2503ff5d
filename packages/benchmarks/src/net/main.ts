import { createDelta } from '@escapement/core/replay'
import type { ClientStats } from '@escapement/net'
import { machine } from '../report/machine'
import { table } from '../report/table'
import { formatBytes, formatMs } from '../report/units'
import { verdict } from '../report/verdict'
import { createGame, createMatch, HZ, PLAYERS, type Scenario } from './match'

const WARM_UP_SECONDS = 5
const SECONDS = 20

const SCENARIOS: Record<string, Scenario> = {
  '100 entities': { entities: 100, holdTicks: HZ / 2, inputDelayMs: 0 },
  '10,000 entities': { entities: 10_000, holdTicks: HZ / 2, inputDelayMs: 0 },
  '10,000, with 67 ms of input delay': { entities: 10_000, holdTicks: HZ / 2, inputDelayMs: 67 },
  '100, with a new input on every tick': { entities: 100, holdTicks: 1, inputDelayMs: 0 },
}

function measure(scenario: Scenario) {
  const { clock, clients, cpuMs } = createMatch(scenario)
  while (clients.some(({ status }) => status === 'connecting')) clock.advance(10)
  const joinMs = clock.now()
  clock.advance(WARM_UP_SECONDS * 1000)
  const before = clients.map((client) => client.stats())
  cpuMs.host = cpuMs.clients = 0
  clock.advance(SECONDS * 1000)
  if (clients.some((client) => client.status !== 'playing' || client.stats().desyncs > 0)) {
    throw new Error('A client fell out of step.')
  }
  const rates = (key: keyof ClientStats) => clients.map((client, i) => (client.stats()[key] - before[i][key]) / SECONDS)
  const mean = (key: keyof ClientStats) => rates(key).reduce((sum, rate) => sum + rate) / PLAYERS
  return {
    joinMs,
    down: Math.max(...rates('bytesIn')),
    up: Math.max(...rates('bytesOut')),
    rollbacks: mean('rollbacks'),
    depth: mean('rerunTicks') / mean('rollbacks'),
    late: mean('lateInputs') / HZ,
    clientMs: cpuMs.clients / PLAYERS / SECONDS / HZ,
    hostMs: cpuMs.host / SECONDS / HZ,
  }
}

const results = Object.values(SCENARIOS).map(measure)
const perTick = (ms: number) => `${formatMs(ms)} (${((ms * HZ) / 10).toFixed(1)}%)`
const rows = Object.keys(SCENARIOS).map((label, i) => {
  const { down, up, rollbacks, depth, late, clientMs, hostMs, joinMs } = results[i]
  const counts = [rollbacks.toFixed(1), depth.toFixed(1), `${(late * 100).toFixed(2)}%`]
  return [label, formatBytes(down), formatBytes(up), ...counts, perTick(clientMs), perTick(hostMs), formatMs(joinMs)]
})
const headers = ['', 'down/s', 'up/s', 'rollbacks/s', 'ticks each', 'late inputs', 'client CPU', 'host CPU', 'join']
console.log(`${machine()}\n\n${table(headers, rows)}\n`)

const world = createGame(10_000)
const base = world.snapshot()
world.step(1000 / HZ)
const delta = createDelta(base, world.snapshot()).length
console.log(
  `A snapshot of the 10,000 is ${formatBytes(base.length)}; a delta on every tick, ${formatBytes(delta * HZ)}/s.\n`,
)

const [small, large] = results
const worst = Math.max(small.down, large.down)
console.log(verdict(worst <= 4000, `the busiest client receives ${formatBytes(worst)}/s (at most 4 kB/s)`))
const growth = large.down / small.down
console.log(
  verdict(Math.abs(growth - 1) <= 0.05, `10,000 entities take ${growth.toFixed(3)}× the bytes of 100 (the same)`),
)
