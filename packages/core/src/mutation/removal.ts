import type { AnyComponent } from '../component/component'
import type { Journal } from '../context/journal'
import type { Phase } from '../context/phase'
import type { Entities } from '../entity/entities'
import { type Entity, Handle, NO_ENTITY } from '../slots/entity'
import type { EntityField, Store } from '../store/store'
import type { Stores } from '../store/stores'
import type { FastPaths } from './fast-paths'
import type { Hooks } from './hooks'
import type { Selected, Structure } from './structure'

/**
 * `remove` and `despawn`, with their hooks and cascades. For all matches of a query, each is by definition a loop over them,
 * and goes component by component when nothing could tell the difference.
 */
export class Removal {
  /** Slots whose despawn has begun. They can still be read, but nothing new may attach to them. */
  readonly dying = new Set<number>()

  constructor(
    private readonly entities: Entities,
    private readonly stores: Stores,
    private readonly structure: Structure,
    private readonly hooks: Hooks,
    private readonly journal: Journal,
    private readonly phase: Phase,
    private readonly fastPaths: FastPaths,
  ) {}

  isDying(slot: number): boolean {
    return this.dying.size !== 0 && this.dying.has(slot)
  }

  remove(entity: Entity, ...components: readonly AnyComponent[]): void {
    const { stores } = this
    if (components.length === 1) {
      const store = stores.of(components[0])
      this.fastPaths.countUse(store)
      if (
        !this.hooks.hasRemoveHooks(store) &&
        this.journal.observer === undefined &&
        this.phase.drawing === undefined
      ) {
        if (this.holds(entity, store)) this.structure.detach(store, entity & Handle.SlotMask)
        else this.entities.refuseNonEntity(entity)
        return
      }
    }
    this.removeEach(entity, components)
  }

  despawn(entity: Entity): void {
    const slot = entity & Handle.SlotMask
    this.fastPaths.countDespawn()
    if (!this.entities.isAlive(entity)) this.entities.refuseNonEntity(entity)
    else if (this.isDying(slot)) return
    else if (this.phase.drawing !== undefined) this.phase.refuseChange('which entities are alive')
    else if (this.hasNoHooksOrLinks(slot)) this.structure.destroy(slot)
    else this.hooks.around(this.hooks.removeHooks.length > 0, this.cascade.bind(this, slot))
  }

  removeAll(selected: Selected, components: readonly AnyComponent[]): void {
    const stores = components.map((component) => this.stores.of(component))
    if (this.mayDetachInBulk(stores)) {
      const batch = selected.batch()
      for (const store of stores) this.structure.detachAll(store, batch)
    } else for (const entity of selected) this.remove(entity, ...components)
  }

  despawnAll(selected: Selected): void {
    const batch = selected.batch()
    const { slots } = batch
    if (slots.length > 0) this.phase.checkMayChange('which entities are alive')
    const stores = [...this.stores.byName.values()].filter(({ members }) => members.hasAny(batch))
    const isTarget = ({ index }: EntityField) => slots.some((slot) => index.first[slot] !== 0)
    if (!this.mayDetachInBulk(stores) || this.stores.entityFields.some(isTarget)) {
      for (const entity of selected) this.despawn(entity)
    } else this.structure.destroyAll(stores, batch)
  }

  private mayDetachInBulk(stores: readonly Store[]): boolean {
    const mayChange = this.phase.drawing === undefined || stores.every(({ layout }) => layout.transient)
    return mayChange && this.structure.mayChangeInBulk && !stores.some((store) => this.hooks.hasRemoveHooks(store))
  }

  private holds(entity: Entity, store: Store): boolean {
    const slot = entity & Handle.SlotMask
    return this.entities.isAlive(entity) && store.members.has(slot) && !this.isDying(slot)
  }

  private removeEach(entity: Entity, components: readonly AnyComponent[]): void {
    this.entities.refuseNonEntity(entity)
    const stores = components.map((component) => this.stores.of(component))
    for (const store of stores) {
      if (!store.layout.transient && this.holds(entity, store)) this.phase.checkMayChange('component ', store.name)
    }
    this.hooks.around(this.hooks.removeHooks.length > 0, () => {
      for (const store of stores) this.removeOne(entity, store)
    })
  }

  private removeOne(entity: Entity, store: Store): void {
    if (!this.holds(entity, store) || this.hooks.leavingOf(entity, store)) return
    if (this.hooks.hasRemoveHooks(store)) this.hooks.removing(entity, store)
    if (this.holds(entity, store)) this.entities.record.announceRemoval(entity & Handle.SlotMask, store.membership)
    if (this.holds(entity, store)) this.structure.detach(store, entity & Handle.SlotMask)
  }

  hasNoHooksOrLinks(slot: number): boolean {
    const { removeHooks } = this.hooks
    const { entityFields } = this.stores
    for (let i = 0; i < removeHooks.length; i++) if (removeHooks[i].store.members.has(slot)) return false
    for (let i = 0; i < entityFields.length; i++) if (entityFields[i].index.first[slot] !== 0) return false
    return this.journal.observer === undefined
  }

  /** Works through a queue, so depth costs no stack. All hooks run before any entity goes, so each can read the rest. */
  private cascade(root: number): void {
    const { dying, entities } = this
    const queue = [root]
    dying.add(root)
    try {
      for (const slot of queue) {
        this.hooks.callRemoveHooks(entities.entityAt(slot))
        entities.record.announceDespawn(slot)
        for (const links of this.stores.entityFieldsInOrder())
          if (links.index.first[slot] !== 0) this.applyFate(links, slot, queue)
      }
      for (let i = queue.length - 1; i >= 0; i--) {
        const slot = queue[i]
        // What still points here is itself on its way out, but must not point at whoever gets this slot next.
        for (const links of this.stores.entityFieldsInOrder())
          while (links.index.first[slot] !== 0) this.clear(links, links.index.first[slot])
        this.structure.destroy(slot)
      }
    } finally {
      for (const slot of queue) dying.delete(slot)
    }
  }

  private applyFate(links: EntityField, target: number, queue: number[]): void {
    const fate = links.store.layout.fields[links.field].onTargetDespawn
    for (const source of links.index.sources(target)) {
      // A hook of an earlier source may have changed this one.
      if (links.index.target[source] !== target || this.dying.has(source)) continue
      if (fate === 'despawn') {
        this.dying.add(source)
        queue.push(source)
      } else if (fate === 'remove') this.removeOne(this.entities.entityAt(source), links.store)
      else this.clear(links, source)
    }
  }

  private clear({ store, field }: EntityField, source: number): void {
    const row = store.row(source)
    row[field] = NO_ENTITY
    this.structure.overwrite(store, source, row)
  }
}
