import type { AnyComponent } from '../component/component'
import type { Phase } from '../context/phase'
import type { Entities } from '../entity/entities'
import type { Structure } from '../mutation/structure'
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
    private readonly structure: Structure,
  ) {}

  membership(kind: 'entered' | 'exited', terms: readonly Term[]): Changes {
    const scope = this.phase.requireSetup(`world.${kind}`)
    const query = this.queries.of(terms)
    const tracker = new EnterExitTracker(kind === 'entered', query, this.entities)
    if (!scope.fixed) {
      const { lossListeners } = this.structure
      lossListeners.add(tracker)
      scope.disposers.add(() => lossListeners.delete(tracker))
    }
    return scope.addTracker(`${kind} ${query.terms}`, tracker)
  }

  changes(terms: readonly Term[]): Changes {
    const scope = this.phase.requireSetup('world.changed')
    const query = this.queries.of(terms)
    const store = this.stores.of(terms[0] as AnyComponent)
    const tracker = new ChangeTracker(store, query.selection, this.entities, scope.fixed)
    return scope.addTracker(`changed ${store.name} of ${query.terms}`, tracker)
  }
}
