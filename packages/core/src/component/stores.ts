import type { Ledger } from '../bitecs/ledger'
import { badArgument, duplicateName } from '../errors/arguments'
import type { Space } from '../query/space'
import type { Links } from '../relation/links'
import type { AnyComponent, Filled } from './component'
import { BUCKETS, type Layout } from './layout'
import { Store } from './store'

/** A world's components. Each gets its columns on first use. */
export class Stores {
  readonly byName = new Map<string, Store>()
  /** Indexed by the component's number in bitECS. */
  readonly byId: (Store | undefined)[] = []
  /** Every entity field, ordered by name so that cascades do not depend on which component was used first. */
  relations: readonly Links[] = []
  /** Stands in front of `byName`, because a Map lookup would be most of the cost of an add. */
  private readonly recent: (Store | undefined)[] = new Array(BUCKETS).fill(undefined)

  constructor(
    private readonly space: Space,
    private readonly ledger: Ledger,
  ) {}

  of(component: AnyComponent): Store {
    if (typeof component !== 'function' || (component as Partial<Filled>).layout === undefined) {
      badArgument(
        'A component',
        'the result of component() without values, as in set(entity, Position, { x: 1 })',
        component,
      )
    }
    return this.ofLayout((component as Filled).layout)
  }

  ofLayout(layout: Layout): Store {
    const store = this.recent[layout.bucket]
    return store !== undefined && store.layout === layout ? store : this.find(layout)
  }

  private find(layout: Layout): Store {
    const store = this.byName.get(layout.name) ?? this.create(layout)
    if (store.layout !== layout) duplicateName('components', layout.name)
    this.recent[layout.bucket] = store
    return store
  }

  private create(layout: Layout): Store {
    const { id, masks, flag } = this.ledger.register(layout.component)
    const store = new Store(layout, masks, flag, this.space)
    this.byName.set(layout.name, store)
    this.byId[id] = store
    const key = ({ store, field }: Links) => `${store.name}\0${store.layout.names[field]}`
    this.relations = [...this.relations, ...store.links].sort((a, b) => (key(a) < key(b) ? -1 : 1))
    return store
  }
}
