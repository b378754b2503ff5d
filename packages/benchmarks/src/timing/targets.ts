import { table } from '../report/table'
import type { ContenderName } from './contenders'
import type { CrowdResult } from './many-loops'
import type { LoopResult, Scenario } from './one-loop'
import { figure, percent } from './tables'

/** A tenth of the jitter of a plain timer. */
const MAX_OFFSET_CHANGE_MS = 0.1

/** Judges the default Node driver by one run at 60 Hz. A target whose contenders were left out is not listed. */
export function targetTable(results: LoopResult[], long: LoopResult, crowd: CrowdResult): string {
  const rows: string[][] = []
  const judge = (target: string, measured: string, met: boolean) => rows.push([target, measured, met ? 'yes' : 'NO'])
  const find = (name: ContenderName, scenario: Scenario) =>
    results.find((result) => result.contender === name && result.scenario === scenario)

  function ratio(
    target: string,
    scenario: Scenario,
    peer: ContenderName,
    limit: number,
    of: (r: LoopResult) => number,
  ) {
    const ours = find('default', scenario)
    const theirs = find(peer, scenario)
    if (!ours || !theirs) return
    const value = of(ours) / of(theirs)
    judge(`${target}, ${scenario}`, `${figure(value)}×`, value <= limit)
  }

  const own = [...results.filter((result) => result.contender === 'default'), long]
  const early = own.reduce((sum, result) => sum + result.early, 0)
  judge('No tick early', `${early} of ${figure(own.reduce((sum, result) => sum + result.ticks, 0))}`, early === 0)

  const [first, last] = long.offsetMs
  judge(
    `Median lateness moves under ${MAX_OFFSET_CHANGE_MS} ms in ${long.seconds} s`,
    `${figure(first)} ms, then ${figure(last)} ms`,
    Math.abs(last - first) < MAX_OFFSET_CHANGE_MS,
  )
  for (const scenario of ['idle', 'load'] as const) {
    ratio("p90 lateness at most 0.2× the deadline timer's", scenario, 'deadline', 0.2, (r) => r.latenessMs.p90)
  }
  for (const scenario of ['idle', 'load'] as const) {
    const target = "p99 interval error at most 0.1× the moving average's on plain timers"
    ratio(target, scenario, 'average-timeout', 0.1, (r) => r.intervalErrorMs.p99)
  }
  ratio("CPU at most 4× setInterval's", 'idle', 'interval', 4, (r) => r.cpu)
  judge(
    `${figure(crowd.loops)} loops lose no tick and leave the event loop 75% free`,
    `${crowd.lost} lost, ${percent(crowd.free)} free`,
    crowd.lost === 0 && crowd.free >= 0.75,
  )
  return table(['target', 'measured', 'met'], rows)
}
