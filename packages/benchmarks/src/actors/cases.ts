import { churn } from './churn'
import { timers } from './timers'
import { bound, migrated, unchanged } from './updates'

export const CASES = { unchanged, bound, migrated, churn, timers }

export type Cases = typeof CASES
