import type { Percentiles } from '@escapement/scheduler'
import type { Progress } from './run'

/** How many ticks a loop's percentiles cover. */
const STATS_WINDOW = 1024

export const count = (value: number) => value.toLocaleString('en-US')
const ms = (value: number) => `${value.toFixed(2)} ms`
const seconds = (valueMs: number) => `${(valueMs / 1000).toFixed(1)} s`
const spread = ({ p50, p90, p99, max }: Percentiles) => `p50 ${ms(p50)}, p90 ${ms(p90)}, p99 ${ms(p99)}, max ${ms(max)}`

export function statusLine(now: Progress): string {
  const { elapsedMs, ticks, deaths, latenessMs, tickCostMs } = now
  return `${seconds(elapsedMs)}  tick ${count(ticks)}  ${count(deaths)} respawned  late ${ms(latenessMs.p50)}  cost ${ms(tickCostMs.p50)}`
}

/** `cpuMs` is the processor time that the process used during the run. */
export function summary(end: Progress, cpuMs: number): string {
  const window = end.ticks > STATS_WINDOW ? ` (last ${count(STATS_WINDOW)} ticks)` : ''
  return [
    `Ticks      ${count(end.ticks)} in ${seconds(end.elapsedMs)}, ${count(end.droppedTicks)} dropped, ${count(end.owedTicks)} still owed`,
    `Lateness   ${spread(end.latenessMs)}${window}`,
    `Tick cost  ${spread(end.tickCostMs)}${window}`,
    `Drift      ${ms(Math.abs(end.driftMs))} ${end.driftMs < 0 ? 'ahead of' : 'behind'} the clock at the last tick`,
    `CPU        ${((cpuMs / end.elapsedMs) * 100).toFixed(1)}% of one core`,
    `World      ${count(end.entities)} entities, ${count(end.collisions)} collisions, ${count(end.deaths)} died and respawned`,
  ].join('\n')
}
