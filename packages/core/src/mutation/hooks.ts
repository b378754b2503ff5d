import type { Journal } from '../context/journal'
import type { Entities } from '../entity/entities'
import { checkFunction } from '../errors/arguments'
import { type Entity, Handle } from '../slots/entity'
import type { Store } from '../store/store'

interface Hook {
  readonly store: Store
  readonly culprit: string
  readonly call: (entity: Entity) => void
}

/** Add and remove hooks. They run in the order that they were registered. */
export class Hooks {
  // A round of calls stops at the length that it found, and cancelling replaces the list, so a hook may do either.
  addHooks: Hook[] = []
  removeHooks: Hook[] = []
  /** Components whose remove hooks are running, and which have run, so that each runs once. */
  private readonly leaving: { entity: Entity; store: Store; called: Hook[] }[] = []

  constructor(
    private readonly entities: Entities,
    private readonly journal: Journal,
  ) {}

  on(list: 'addHooks' | 'removeHooks', store: Store, call: (entity: Entity) => void): () => void {
    checkFunction('A hook', call)
    const hook = { store, call, culprit: `The ${list === 'addHooks' ? 'add' : 'remove'} hook of "${store.name}"` }
    this[list].push(hook)
    store.hookCounts[list]++
    if (list === 'removeHooks') this.entities.space.despawnsAreWatched = true
    return () => {
      if (!this[list].includes(hook)) return
      // A round of calls that is under way still has it.
      hook.call = () => {}
      this[list] = this[list].filter((other) => other !== hook)
      store.hookCounts[list]--
    }
  }

  hasAddHooks(store: Store): boolean {
    return store.hookCounts.addHooks !== 0
  }

  hasRemoveHooks(store: Store): boolean {
    return store.hookCounts.removeHooks !== 0
  }

  /** Runs a change during which the user's code may run: an observer, or if `hooked`, a hook. */
  around<T>(hooked: boolean, change: () => T): T {
    const { observer } = this.journal
    return this.journal.transact(hooked, observer ? () => observer.around(change) : change)
  }

  added(entity: Entity, stores: readonly Store[]): void {
    this.journal.observer?.flush()
    const { addHooks } = this
    for (let i = 0, end = addHooks.length; i < end; i++) {
      if (stores.includes(addHooks[i].store)) this.call(addHooks[i], entity)
    }
  }

  leavingOf(entity: Entity, store: Store): { called: Hook[] } | undefined {
    return this.leaving.find((entry) => entry.entity === entity && entry.store === store)
  }

  removing(entity: Entity, store: Store): void {
    this.leaving.push({ entity, store, called: [] })
    try {
      this.callRemoveHooks(entity, store)
    } finally {
      this.leaving.pop()
    }
  }

  /** Those of one component, or of all. */
  callRemoveHooks(entity: Entity, store?: Store): void {
    const { removeHooks } = this
    for (let i = 0, end = removeHooks.length; i < end; i++) {
      if (store === undefined || removeHooks[i].store === store) this.callOnce(removeHooks[i], entity)
    }
  }

  private callOnce(hook: Hook, entity: Entity): void {
    const called = this.leavingOf(entity, hook.store)?.called
    if (called?.includes(hook)) return
    called?.push(hook)
    this.call(hook, entity)
  }

  private call(hook: Hook, entity: Entity): void {
    // An earlier hook may have removed the component or the entity.
    if (hook.store.members.has(entity & Handle.SlotMask) && this.entities.isAlive(entity)) {
      this.journal.callHook(hook.culprit, hook.call, entity)
    }
  }
}
