import { churn } from './churn'
import { rollback } from './rollback'
import { timers } from './timers'
import { bound, migrated, unchanged } from './updates'

export const CASES = { unchanged, bound, migrated, churn, timers, rollback }

export type Cases = typeof CASES
