import type { AnyComponent } from '../component/component'
import type { Phase } from '../context/phase'
import type { Entities } from '../entity/entities'
import type { Queries } from '../query/queries'
import type { Term } from '../query/terms'
import type { Stores } from '../store/stores'
import { ChangeTracker } from './change-tracker'
import type { Changes } from './changes'
import { EnterExitTracker } from './enter-exit-tracker'

/** Makes trackers for the system that is being set up. */
export class Trackers {
  constructor(
    private readonly phase: Phase,
    private readonly entities: Entities,
    private readonly stores: Stores,
    private readonly queries: Queries,
  ) {}

  membership(kind: 'entered' | 'exited', terms: readonly Term[]): Changes {
    const scope = this.phase.requireSetup(`world.${kind}`)
    const query = this.queries.of(terms)
    return scope.addTracker(`${kind} ${query.terms}`, new EnterExitTracker(kind === 'entered', query, this.entities))
  }

  changes(terms: readonly Term[]): Changes {
    const scope = this.phase.requireSetup('world.changed')
    const query = this.queries.of(terms)
    const store = this.stores.of(terms[0] as AnyComponent)
    const tracker = new ChangeTracker(store, query.selection, this.queries, this.entities)
    return scope.addTracker(`changed ${store.name} of ${query.terms}`, tracker)
  }
}
