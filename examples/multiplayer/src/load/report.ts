import { STEP_MS } from '../protocol'
import type { Spread } from './probe'

export interface ServerFigures {
  rooms: number
  clients: number
  latenessMs: Spread
  costMs: Spread
  droppedTicks: number
  cpuShare: number
  memoryBytes: number
}

export interface Stage extends ServerFigures {
  /** How many bots joined. */
  bots: number
  /** For each bot. */
  ticksPerSecond: number
  bytesPerSecond: number
  botCpuShare: number
}

/** Why the server did not hold this load, or `undefined` if it did. */
export function shortfall({ bots, clients, droppedTicks, latenessMs, ticksPerSecond }: Stage): string | undefined {
  if (clients < bots) return `${bots - clients} clients were lost`
  if (droppedTicks > 0) return `${droppedTicks} ticks were dropped`
  if (latenessMs.p99 > STEP_MS / 2) return 'p99 lateness was over half a step'
  if (ticksPerSecond < (0.98 * 1000) / STEP_MS) return 'clients got under 98% of their ticks'
  return undefined
}

const percent = (share: number) => `${Math.round(share * 100)}%`

const COLUMNS: Record<string, (stage: Stage) => string | number> = {
  rooms: (stage) => stage.rooms,
  clients: (stage) => stage.clients,
  'late p50 ms': (stage) => stage.latenessMs.p50.toFixed(2),
  'late p99 ms': (stage) => stage.latenessMs.p99.toFixed(2),
  'late max ms': (stage) => stage.latenessMs.max.toFixed(1),
  dropped: (stage) => stage.droppedTicks,
  'tick p50 ms': (stage) => stage.costMs.p50.toFixed(3),
  'ticks/s': (stage) => stage.ticksPerSecond.toFixed(1),
  'B/s in': (stage) => Math.round(stage.bytesPerSecond),
  'server CPU': (stage) => percent(stage.cpuShare),
  'server MB': (stage) => Math.round(stage.memoryBytes / 1e6),
  'bots CPU': (stage) => percent(stage.botCpuShare),
}

const line = (cell: (title: string) => string) => `| ${Object.keys(COLUMNS).map(cell).join(' | ')} |`

export const HEADER = `${line((title) => title)}\n${line((title) => ':'.padStart(title.length, '-'))}`
export const row = (stage: Stage) => line((title) => String(COLUMNS[title](stage)).padStart(title.length))

/** `stages` ends at the first that fell short, if one did. */
export function verdict(stages: Stage[]): string {
  const held = stages.filter((stage) => !shortfall(stage)).at(-1)
  const failed = stages.find(shortfall)
  return [
    held ? `Held ${held.rooms} rooms and ${held.clients} clients at ${1000 / STEP_MS} Hz.` : 'Held no stage.',
    failed ? `At ${failed.rooms} rooms, ${shortfall(failed)}.` : 'The limit was not reached: raise --rooms.',
  ].join(' ')
}
