import { churn } from './churn'
import { rollback } from './rollback'
import { sprites } from './sprites'
import { timers } from './timers'
import { linked, migrated, unchanged } from './updates'

export const CASES = { unchanged, linked, migrated, sprites, churn, timers, rollback }

export type Cases = typeof CASES
