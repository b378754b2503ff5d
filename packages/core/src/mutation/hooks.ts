import type { Journal } from '../context/journal'
import type { Entities } from '../entity/entities'
import { checkFunction } from '../errors/arguments'
import { type Entity, SLOT_MASK } from '../slots/entity'
import type { Store } from '../store/store'

interface Hook {
  readonly store: Store
  readonly culprit: string
  readonly call: (entity: Entity) => void
}

/** Add and remove hooks. They run in the order that they were registered. */
export class Hooks {
  // Replaced and never edited, so a hook may register or cancel hooks.
  addHooks: readonly Hook[] = []
  removeHooks: readonly Hook[] = []
  /** Components whose remove hooks are running, and which have run, so that each runs once. */
  private readonly leaving: { entity: Entity; store: Store; called: Hook[] }[] = []

  constructor(
    private readonly entities: Entities,
    private readonly journal: Journal,
  ) {}

  on(list: 'addHooks' | 'removeHooks', store: Store, call: (entity: Entity) => void): () => void {
    checkFunction('A hook', call)
    const hook = { store, call, culprit: `The ${list === 'addHooks' ? 'add' : 'remove'} hook of "${store.name}"` }
    this[list] = [...this[list], hook]
    store[list]++
    return () => {
      if (!this[list].includes(hook)) return
      // A round of calls that is under way still has it.
      hook.call = () => {}
      this[list] = this[list].filter((other) => other !== hook)
      store[list]--
    }
  }

  /** Runs a change during which the user's code may run: an observer, or if `hooked`, a hook. */
  around<T>(hooked: boolean, change: () => T): T {
    this.journal.observer?.checkChange()
    return this.journal.transact(hooked, change)
  }

  added(entity: Entity, stores: readonly Store[]): void {
    for (const hook of this.addHooks) if (stores.includes(hook.store)) this.call(hook, entity)
  }

  leavingOf(entity: Entity, store: Store): { called: Hook[] } | undefined {
    return this.leaving.find((entry) => entry.entity === entity && entry.store === store)
  }

  removing(entity: Entity, store: Store): void {
    this.leaving.push({ entity, store, called: [] })
    try {
      for (const hook of this.removeHooks) if (hook.store === store) this.callOnce(hook, entity)
    } finally {
      this.leaving.pop()
    }
  }

  despawning(entity: Entity): void {
    for (const hook of this.removeHooks) this.callOnce(hook, entity)
  }

  private callOnce(hook: Hook, entity: Entity): void {
    const called = this.leavingOf(entity, hook.store)?.called
    if (called?.includes(hook)) return
    called?.push(hook)
    this.call(hook, entity)
  }

  private call(hook: Hook, entity: Entity): void {
    // An earlier hook may have removed the component or the entity.
    if (hook.store.members.has(entity & SLOT_MASK) && this.entities.isAlive(entity)) {
      this.journal.callHook(hook.culprit, hook.call, entity)
    }
  }
}
