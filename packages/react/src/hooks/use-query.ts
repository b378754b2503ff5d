import type { Entity, Term } from '@escapement/core'
import { QuerySource } from '../watch/query-source'
import { sharedWatch } from '../watch/watch'
import { useWatch } from './use-watch'
import { useWorld } from './world-provider'

/**
 * The entities that match the terms, in slot order. The component renders again after a frame in which the list came
 * to differ, and not when their values change. The terms may be written in place.
 *
 * @example
 * ```tsx
 * import { component, createWorld, not } from '@escapement/core'
 * import { useQuery, WorldProvider } from '@escapement/react'
 * import { renderToString } from 'react-dom/server'
 *
 * const Enemy = component('Enemy')
 * const Asleep = component('Asleep')
 * const Threats = () => <b>{useQuery(Enemy, not(Asleep)).length}</b>
 *
 * const world = createWorld()
 * world.spawn(Enemy)
 * world.spawn(Enemy, Asleep)
 * const app = <WorldProvider world={world} children={<Threats />} />
 * console.log(renderToString(app)) // => <b>1</b>
 * ```
 * @see docs/react.md#showing-a-world
 */
export function useQuery(...terms: Term[]): readonly Entity[] {
  const world = useWorld()
  const query = world.query(...terms)
  return useWatch(sharedWatch(world, query, () => new QuerySource(query)))
}
