import { createActors } from '@escapement/actor-compat'
import { createWorld } from '@escapement/core'
import { bestTime } from '../measure/best-time'
import { makeCast } from './cast'

/** One removal from anywhere in the list and one add. Means, so that closing gaps and collecting garbage count. */
export function churn(count: number): { arrayMs: number; actorsMs: number } {
  const cast = makeCast(count, 4)
  const array = [...cast]
  const actors = createActors(createWorld({ capacity: count }))
  for (const actor of cast) actors.add(actor)
  let seed = 1
  const pick = () => {
    seed = (seed * 48271) % 2147483647
    return cast[seed % count]
  }
  const ours = bestTime(() => {
    const actor = pick()
    actors.remove(actor)
    actors.add(actor)
  })
  const theirs = bestTime(() => {
    const actor = pick()
    array.splice(array.indexOf(actor), 1)
    array.push(actor)
  })
  if (actors.size !== count || array.length !== count) throw new Error('Churn changed the number of actors.')
  return { arrayMs: theirs.meanMs, actorsMs: ours.meanMs }
}
