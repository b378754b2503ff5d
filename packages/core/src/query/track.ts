import type { AnyComponent } from '../component/component'
import type { Engine } from '../world/engine'
import type { Changes } from './changes'
import { Crossings } from './crossings'
import type { Term } from './terms'
import { Writes } from './writes'

/** Makes a tracker for the system that is being set up. */
export function track(engine: Engine, kind: 'entered' | 'exited' | 'changed', terms: readonly Term[]): Changes {
  const { phase, queries, stores, entities } = engine
  const scope = phase.requireSetup(`world.${kind}`)
  const query = queries.of(terms)
  const written = kind === 'changed' ? stores.of(terms[0] as AnyComponent) : undefined
  const tracker = written
    ? new Writes(written, query.selection, queries, entities)
    : new Crossings(kind === 'entered', query, entities)
  scope.trackers.push(tracker)
  scope.addInbox(written ? `changed ${written.name} of ${query.terms}` : `${kind} ${query.terms}`, tracker)
  return tracker
}
