import type { Workload } from './case'
import { flock } from './flock'
import { game } from './game'
import { heavy } from './heavy'
import { fragmented, packed, simple } from './iteration'
import { movement } from './movement'
import { needle } from './needle'
import { addRemove, cycle } from './structure'

export interface Case {
  size: number
  make(size: number): Workload
  /** Ticks that must pass before the work of a tick is typical. */
  settleTicks?: number
}

export const CASES = {
  packed: { size: 1000, make: packed },
  simple: { size: 1000, make: simple },
  fragmented: { size: 100, make: fragmented },
  cycle: { size: 1000, make: cycle },
  'add-remove': { size: 1000, make: addRemove },
  dense: { size: 100_000, make: movement },
  worlds: { size: 100_000, make: (size) => movement(size, { worlds: 4 }) },
  holes: { size: 100_000, make: (size) => movement(size, { holes: 0.1 }) },
  'half-holes': { size: 100_000, make: (size) => movement(size, { holes: 0.5 }) },
  churn: { size: 100_000, make: (size) => movement(size, { holes: 0.1, churnWaves: 300 }) },
  heavy: { size: 100_000, make: heavy },
  flock: { size: 1000, make: flock },
  game: { size: 5000, make: game, settleTicks: 150 },
  needle: { size: 1_000_000, make: needle },
} satisfies Record<string, Case>

export type CaseName = keyof typeof CASES
