import { table } from '../report/table'
import { CONTENDERS } from './contenders'
import type { Spread } from './figures'
import type { CrowdResult } from './many-loops'
import type { LoopResult, Scenario } from './one-loop'

/** Three decimals for what is small, and none for what is large. */
export function figure(value: number): string {
  const size = Math.abs(value)
  const text = size >= 100 ? Math.round(size).toLocaleString('en-US') : size.toFixed(size >= 10 ? 1 : size >= 1 ? 2 : 3)
  return value < 0 && Number(text) !== 0 ? `−${text}` : text
}

export const percent = (share: number) => `${(share * 100).toFixed(share < 0.1 ? 2 : 1)}%`

const cells = ({ p50, p90, p99 }: Spread) => [p50, p90, p99].map(figure)

const TICK_HEADERS = ['early', 'late p50', 'late p90', 'late p99', 'interval p90', 'interval p99', 'drift a minute']

const tickCells = (result: LoopResult) => [
  `${result.early}/${result.ticks}`,
  ...cells(result.latenessMs),
  figure(result.intervalErrorMs.p90),
  figure(result.intervalErrorMs.p99),
  figure(result.driftMsPerMinute),
]

const LAYOUTS: Record<Scenario, { headers: string[]; row(result: LoopResult): string[] }> = {
  idle: { headers: [...TICK_HEADERS, 'CPU'], row: (result) => [...tickCells(result), percent(result.cpu)] },
  load: { headers: TICK_HEADERS, row: tickCells },
  echo: {
    headers: ['round trip p50', 'round trip p90', 'round trip p99', 'late p90'],
    row: (result) => [...cells(result.roundTripMs as Spread), figure(result.latenessMs.p90)],
  },
}

export function loopTable(scenario: Scenario, results: LoopResult[]): string {
  const { headers, row } = LAYOUTS[scenario]
  return table(
    ['loop', ...headers, 'stolen'],
    results.map((result) => [CONTENDERS[result.contender].label, ...row(result), String(result.stolenMs)]),
  )
}

export function crowdTable(results: CrowdResult[]): string {
  return table(
    ['loop', 'ticks', 'lost', 'event loop free', 'late p50', 'late p90', 'late p99'],
    results.map((result) => [
      CONTENDERS[result.contender].label,
      figure(result.ticks),
      String(result.lost),
      percent(result.free),
      ...cells(result.latenessMs),
    ]),
  )
}
