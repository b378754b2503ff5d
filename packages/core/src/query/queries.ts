import { ChildOf } from '../component/child-of'
import type { Entities } from '../entity/entities'
import type { Store } from '../store/store'
import type { Stores } from '../store/stores'
import { LiveQuery } from './query'
import { Selection } from './selection'
import type { Filter, Term } from './terms'

/** A world's queries. The same terms in any order give the same query. */
export class Queries {
  readonly known = new Map<string, LiveQuery>()

  constructor(
    private readonly entities: Entities,
    private readonly stores: Stores,
  ) {}

  of(terms: readonly Term[]): LiveQuery {
    const all: Store[] = []
    const none: Store[] = []
    const any: Store[][] = []
    for (const term of terms) {
      if (!isFilter(term)) all.push(this.stores.of(term))
      else if (term.operator === 'not') none.push(...term.components.map((component) => this.stores.of(component)))
      else any.push(term.components.map((component) => this.stores.of(component)))
    }
    const groups = any.map((group) => `anyOf(${names(group)})`).sort()
    const key = [names(all), none.length && `not(${names(none)})`, ...groups].filter(Boolean).join(', ')
    let query = this.known.get(key)
    if (!query) {
      const { alive } = this.entities
      query = this.over(key, new Selection(alive.space, all.length ? sets(all) : [alive], sets(none), any.map(sets)))
      this.known.set(key, query)
    }
    return query
  }

  over(terms: string, selection: Selection): LiveQuery {
    return new LiveQuery(terms, selection, this.entities, () => this.stores.of(ChildOf).links[0].index)
  }
}

const isFilter = (term: Term): term is Filter => Boolean((term as Filter | undefined)?.operator)
const sets = (stores: Store[]) => stores.map((store) => store.members)
const names = (stores: Store[]) => [...new Set(stores.map((store) => JSON.stringify(store.name)))].sort().join(', ')
