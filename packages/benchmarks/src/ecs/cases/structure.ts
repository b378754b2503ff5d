import { type Workload, workload } from './case'

/** Both cases give one row: `[entities with A, entities with B, how many the second system has ever visited]`. */
const expected = (size: number, ticks: number) => [[size, 0, size * ticks]]

/** One system spawns an entity with B for each entity with A. The next despawns every entity with B. */
export function cycle(size: number): Workload {
  return workload((contender) => contender.cycle, [size], expected)
}

/** One system adds B to each entity with A. The next removes B from every entity that has it. */
export function addRemove(size: number): Workload {
  return workload((contender) => contender.addRemove, [size], expected)
}
