import { bestTime } from '../measure/best-time'
import { answerParent } from '../measure/child'
import { MEMORY } from './memory'
import { SCALING } from './scaling'

/**
 * The times of a scaling case at its size and at ten times that, taking turns. They are means, since the best run of
 * the small case has no garbage collection in it and every run of the large one has.
 */
function scale(index: number): number[] {
  const { size, prepare } = SCALING[index]
  const works = [prepare(size), prepare(size * 10)]
  const rounds = [0, 1].map(() => works.map((work) => bestTime(work, { measureMs: 400 }).meanMs))
  return works.map((_, i) => Math.min(...rounds.map((round) => round[i])))
}

await answerParent((name: number | keyof typeof MEMORY) => (typeof name === 'number' ? scale(name) : MEMORY[name]()))
