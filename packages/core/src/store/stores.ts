import type { BitecsRecord } from '../bitecs/record'
import type { AnyComponent, RowPart } from '../component/component'
import { BUCKETS, type Layout } from '../component/layout'
import { badArgument } from '../errors/arguments'
import type { SlotSpace } from '../slots/slot-space'
import { type Accessors, type EntityField, Store } from './store'

/** A world's components. Each gets its columns on first use. */
export class Stores {
  readonly byName = new Map<string, Store>()
  /** Indexed by the component's number in bitECS. */
  readonly byId: (Store | undefined)[] = []
  /** Every entity field, in order of first use. */
  readonly entityFields: EntityField[] = []
  /** Told of each component that is met from now on. */
  readonly listeners = new Set<(store: Store) => void>()
  /** Other descriptors of our components, whose shapes have been checked: whether their fields are in our order. */
  readonly aliases = new WeakMap<Layout, boolean>()
  private sortedFields: readonly EntityField[] = []
  /** Stands in front of `byName`, because a Map lookup would be most of the cost of an add. */
  private readonly recent: (Store | undefined)[] = Array.from({ length: BUCKETS }, () => undefined)
  /** The same for their accessors. Going by way of the store would add a fifth to an add. */
  private readonly generated: (Accessors | undefined)[] = Array.from({ length: BUCKETS }, () => undefined)

  constructor(
    private readonly space: SlotSpace,
    private readonly record: BitecsRecord,
  ) {}

  of(component: AnyComponent): Store {
    if (typeof component !== 'function' || (component as Partial<RowPart>).layout === undefined) {
      badArgument(
        'A component',
        'the result of component() without values, as in set(entity, Position, { x: 1 })',
        component,
      )
    }
    return this.ofLayout((component as RowPart).layout)
  }

  ofLayout(layout: Layout): Store {
    this.space.memory?.checkFirst()
    const store = this.recent[layout.bucket]
    return store !== undefined && store.latest === layout ? store : this.find(layout)
  }

  /** Nothing for a layout that is not the one in use, so two descriptors of one name never both get a store from it. */
  ifLatest(layout: Layout): Store | undefined {
    this.space.memory?.checkFirst()
    const recent = this.recent[layout.bucket]
    if (recent !== undefined && recent.latest === layout) return recent
    const store = this.byName.get(layout.name)
    return store?.latest === layout ? store : undefined
  }

  /** For a part that is a component, with or without values. Nothing unless they were generated for this very descriptor. */
  accessorsOf(part: unknown): Accessors | undefined {
    const layout = (part as Partial<RowPart> | undefined)?.layout
    if (layout === undefined) return undefined
    const accessors = this.generated[layout.bucket]
    return accessors !== undefined && accessors.layout === layout ? accessors : undefined
  }

  /** Lets `accessorsOf` find those of a store. */
  listAccessors({ layout, accessors }: Store): void {
    if (accessors) this.generated[layout.bucket] = accessors
  }

  /** Drops what was worked out from the components' fields. */
  forgetShapes(): void {
    this.sortedFields = []
    this.generated.fill(undefined)
    for (const store of this.byName.values()) this.listAccessors(store)
  }

  /** By name, so that cascades do not depend on which component was used first. */
  entityFieldsInOrder(): readonly EntityField[] {
    if (this.sortedFields.length !== this.entityFields.length) {
      this.sortedFields = [...this.entityFields].sort((a, b) => (a.sortKey < b.sortKey ? -1 : 1))
    }
    return this.sortedFields
  }

  private find(given: Layout): Store {
    const layout = given.unwrap()
    const store = this.byName.get(layout.name) ?? this.create(layout)
    if (store.layout !== layout && !this.aliases.has(layout)) {
      store.layout.checkSameShape(layout)
      this.aliases.set(layout, store.layout.hasSameOrder(layout))
    }
    if (this.aliases.get(layout) !== false) store.latest = layout
    this.recent[layout.bucket] = store
    this.listAccessors(store)
    return store
  }

  private create(layout: Layout): Store {
    const store = new Store(layout, this.space, this.record)
    this.byName.set(layout.name, store)
    this.byId[store.membership.id] = store
    this.entityFields.push(...store.links)
    for (const listener of this.listeners) listener(store)
    return store
  }
}
