import type { Row } from '../check'
import { type Workload, workload } from './case'

/**
 * Every entity has A, and ten have a tag too. On even ticks the next of the ten loses the tag, and on odd ticks it gets
 * it back. A second system then adds 1 to A wherever the tag is.
 *
 * Result: `[place among the ten, value of A]` for each of the ten.
 */
export interface NeedlePlan {
  size: number
  /** Which entities have the tag, by their place in the order of spawns. */
  needles: number[]
}

function expected({ needles }: NeedlePlan, ticks: number): Row[] {
  const values = needles.map(() => ticks)
  for (let tick = 0; tick < ticks; tick += 2) values[(tick / 2) % needles.length]--
  return values.map((value, place) => [place, value])
}

export function needle(size: number): Workload {
  const needles = Array.from({ length: 10 }, (_, place) => Math.floor(((place + 0.5) * size) / 10))
  return workload((contender) => contender.needle, [{ size, needles }], expected)
}
