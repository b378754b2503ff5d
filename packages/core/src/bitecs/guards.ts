import type { Query, WorldContext } from 'bitecs'
import type { ChangeObserver } from '../context/journal'
import { fail } from '../errors/core-error'

interface Reversals {
  add(slot: number, component: object): void
  remove(slot: number, component: object): void
  despawn(slot: number): void
  forget(slot: number): void
}

type Ref = { name?: string; layout?: { component: unknown }; [key: symbol]: unknown }

const IS_PAIR = Symbol.for('bitecs-isPairComponent')

function refuse(what: string, instead: string): never {
  fail('bitecs-misuse', `${what} through bitECS, behind the back of the world that owns it. Use ${instead}.`)
}

/**
 * Refuses changes made through bitECS that would leave our columns and generations wrong. bitECS has no hook for that,
 * so this stands in the collections that its functions touch: the error comes from the offending call, which is undone.
 */
export class Guards implements ChangeObserver {
  /** True while a bitECS observer is being told of one of our changes. */
  observing = false
  trusted = false
  readonly adopt: (slot: number, components: object[]) => void

  constructor(
    context: WorldContext,
    onObserverError: (error: unknown) => void,
    readonly undo: Reversals,
  ) {
    const { entityComponents, entitiesWithRelations, queries } = context
    const setComponents = entityComponents.set.bind(entityComponents)
    this.adopt = (slot, components) => setComponents(slot, new GuardedSet(this, slot, components))

    // The last thing that addEntity does.
    entityComponents.set = (slot) => {
      this.adopt(slot, [])
      if (this.trusted) return entityComponents
      this.trust(undo.despawn, slot)
      undo.forget(slot)
      return refuse('An entity was created', 'world.spawn')
    }

    // The first thing that removeEntity does.
    entitiesWithRelations.has = () => (this.trusted ? false : refuse('An entity was removed', 'world.despawn'))

    // An observer that throws would leave bitECS, and so our change, half done.
    const addQuery = queries.add.bind(queries)
    queries.add = (query: Query) => {
      for (const observable of [query.addObservable, query.removeObservable]) {
        const { notify } = observable
        observable.notify = (slot) => {
          if (!this.trusted) return notify(slot)
          const { observing } = this
          this.trusted = false
          this.observing = true
          try {
            notify(slot)
          } catch (error) {
            onObserverError(error)
          }
          this.trusted = true
          this.observing = observing
          return {}
        }
      }
      return addQuery(query)
    }
  }

  checkChange(): void {
    if (!this.observing) return
    fail(
      'bitecs-misuse',
      'A bitECS observer cannot change which entities and components exist. Use world.onAdd or world.onRemove.',
    )
  }

  trust<Args extends unknown[]>(change: (...args: Args) => unknown, ...args: Args): void {
    this.trusted = true
    try {
      change(...args)
    } finally {
      this.trusted = false
    }
  }
}

/** One entity's components, as bitECS lists them. addComponent and removeComponent both end here. */
class GuardedSet extends Set<Ref> {
  constructor(
    private readonly guards: Guards,
    private readonly slot: number,
    components: object[],
  ) {
    super()
    for (const component of components) super.add(component as Ref)
  }

  override add(component: Ref): this {
    super.add(component)
    if (this.guards.trusted) return this
    if (component[IS_PAIR]) this.reverse(component, 'remove', 'A relation was added', 'an entity field')
    if (isOurs(component)) this.reverse(component, 'remove', `Component "${component.name}" was added`, 'world.add')
    return this
  }

  override delete(component: Ref): boolean {
    super.delete(component)
    if (this.guards.trusted) return true
    if (isOurs(component)) this.reverse(component, 'add', `Component "${component.name}" was removed`, 'world.remove')
    return true
  }

  private reverse(component: Ref, reversal: 'add' | 'remove', what: string, instead: string): never {
    this.guards.trust(this.guards.undo[reversal], this.slot, component)
    refuse(what, instead)
  }
}

export function isOurs(component: Ref): boolean {
  return component.layout?.component === component
}
