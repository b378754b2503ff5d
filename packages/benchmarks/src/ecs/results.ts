import type { CaseName } from './cases/index'
import type { Library } from './contenders/index'

/** One figure for each library that was measured. */
export type Figures = Partial<Record<Library, number>>

/** The same figure in a small world and in a large one. */
export interface Growth {
  label: string
  unit: 'ms' | 'bytes'
  small: number
  large: number
}

/** Whatever was not selected is left empty. */
export interface Results {
  tickMs: Partial<Record<CaseName, Figures>>
  bytesPerEntity: Figures
  garbagePerTick: Partial<Record<CaseName, Figures>>
  garbagePerEntity: Figures
  needle: Growth[]
  scaling: Growth[]
}

export const NEEDLE_SIZES = [1000, 1_000_000] as const
export const SCALING_SIZES = [100_000, 1_000_000] as const
