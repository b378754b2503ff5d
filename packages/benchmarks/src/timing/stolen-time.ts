import { existsSync, readFileSync } from 'node:fs'

const STAT = '/proc/stat'
const STEAL_COLUMN = 8
const MS_PER_COUNT = 10

/**
 * How long, since boot, the host of this virtual machine has kept its cores waiting. No loop can be on time while that
 * happens. Only Linux tells.
 */
export function stolenMs(): number {
  return existsSync(STAT) ? Number(readFileSync(STAT, 'utf8').split(/\s+/)[STEAL_COLUMN]) * MS_PER_COUNT : 0
}
