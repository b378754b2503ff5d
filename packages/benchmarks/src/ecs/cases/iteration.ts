import type { Row } from '../check'
import { type Workload, workload } from './case'

/**
 * Entities whose components each hold one integer. A system over one component adds 1 to it; a system over two swaps
 * them and adds 1 to the first. No two systems touch the same value.
 *
 * Result: for each system and each entity that it matches, `[index of the system, ...values]`.
 */
export interface IterationPlan {
  components: string[]
  /** For each entity, the starting value of each component that it has. */
  entities: Record<string, number>[]
  systems: string[][]
}

function expected({ entities, systems }: IterationPlan, ticks: number): Row[] {
  const half = Math.floor(ticks / 2)
  return systems.flatMap((names, index) =>
    entities
      .filter((entity) => names.every((name) => name in entity))
      .map((entity) => {
        const [first, second] = names.map((name) => entity[name])
        if (names.length === 1) return [index, first + ticks]
        return ticks % 2 === 0 ? [index, first + half, second + half] : [index, second + half + 1, first + half]
      }),
  )
}

function iteration(size: number, kinds: string[][], systems: string[][]): Workload {
  let value = 0
  const entities = kinds.flatMap((names) =>
    Array.from({ length: size }, () => Object.fromEntries(names.map((name) => [name, value++]))),
  )
  const plan = { components: [...new Set(kinds.flat())], entities, systems }
  return workload((contender) => contender.iteration, [plan], expected)
}

const letters = (words: string) => words.split(' ').map((word) => [...word])

export function packed(size: number): Workload {
  return iteration(size, letters('ABCDE'), letters('A B C D E'))
}

export function simple(size: number): Workload {
  return iteration(size, letters('AB ABC ABCD ABCE'), letters('AB CD CE'))
}

export function fragmented(size: number): Workload {
  const kinds = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [letter, 'Data'])
  return iteration(size, kinds, [['Data'], ['Z']])
}
