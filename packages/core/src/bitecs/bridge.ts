import { $internal, addComponent, type ComponentData, removeComponent, type World, type WorldContext } from 'bitecs'
import type { Journal } from '../context/journal'
import { ComponentCalls } from './component-calls'
import { EntityCalls } from './entity-calls'
import type { BitecsHost } from './host'
import { Notifications } from './notifications'
import { addAlone, dropPairsOnPrefabs, dropPairsTo } from './plain-components'
import { isOurs, type OurRef, type Ref, refuse } from './refs'

/** The bitECS world once the user has it: tells it of our changes, and turns the user's calls into ours. */
export class Bridge {
  readonly notifications: Notifications
  private readonly entities: EntityCalls
  private readonly components: ComponentCalls
  private handle: World | undefined = undefined
  /** Our components that bitECS has let go of, and the world has yet to, while their observers run. */
  private readonly leaving: { slot: number; component: object }[] = []
  private readonly setComponents: (slot: number, refs: Set<Ref>) => void

  constructor(
    private readonly context: WorldContext,
    private readonly journal: Journal,
    host: BitecsHost,
    living: readonly number[],
  ) {
    const { entityComponents, queries } = context
    const world = () => this.world
    this.notifications = new Notifications(journal)
    this.entities = new EntityCalls(context, world, host, this.notifications, (slot) => this.adopt(slot, []), living)
    this.components = new ComponentCalls(context, world, host, this.notifications)
    // An entity has its set before addEntity makes one, which comes too late for an observer.
    this.setComponents = entityComponents.set.bind(entityComponents)
    entityComponents.set = () => entityComponents
    const addQuery = queries.add.bind(queries)
    queries.add = (query) => {
      this.notifications.watch(query)
      return addQuery(query)
    }
    // So that a reactive store does not wrap the collections that we stand in.
    Object.preventExtensions(context)
  }

  /** `deleteWorld` ends the object that it is given, and the world goes on with another. */
  get world(): World {
    if (!this.handle || !($internal in this.handle)) {
      this.handle = Object.defineProperty({}, $internal, { value: this.context, writable: true, configurable: true })
    }
    return this.handle
  }

  register(component: object): ComponentData {
    return this.components.register(component as OurRef)
  }

  /** Gives bitECS its list of an entity's components. */
  adopt(slot: number, refs: readonly Ref[]): void {
    this.setComponents(slot, new ComponentSet(this, slot, refs))
  }

  addEntity(slot: number): void {
    this.entities.add(slot)
  }

  removeEntity(slot: number): void {
    this.entities.remove(slot)
  }

  addComponent(slot: number, component: object): void {
    this.notifications.collect(() => addComponent(this.world, slot, component))
  }

  removeComponent(slot: number, component: object): void {
    // A hook that one of its observers set off may get there first.
    for (const leaving of this.leaving) if (leaving.slot === slot && leaving.component === component) leaving.slot = 0
    this.notifications.collect(() => removeComponent(this.world, slot, component))
  }

  /** Runs the observers of a removal while the world still has the component. */
  announceRemoval(slot: number, component: object): void {
    this.removeComponent(slot, component)
    this.journal.undo?.push(() => this.addComponent(slot, component))
    this.leaving.push({ slot, component })
    this.notifications.flush()
    this.leaving.pop()
  }

  /** Ends an entity's bitECS relations and runs its observers, while all of its data is still there. */
  announceDespawn(slot: number): void {
    this.journal.undo?.push(this.checkpointEntity(slot))
    this.entities.announce(slot)
  }

  /** Makes the masks list all that the world has for an entity that is about to go. */
  beforeDrop(slot: number): void {
    const { context, notifications } = this
    if (notifications.changes === 0) {
      notifications.collect(() => dropPairsTo(this.world, context, slot))
      this.entities.announce(slot)
    }
    notifications.collect(() => dropPairsOnPrefabs(this.world, context, slot))
    for (const leaving of this.leaving) {
      if (leaving.slot !== slot) continue
      const { generationId, bitflag } = this.register(leaving.component)
      context.entityMasks[generationId][slot] |= bitflag
      leaving.slot = 0
    }
  }

  /** Returns the function that gives back the plain components that entities lose in a restore that fails. */
  checkpointPlainComponents(): () => void {
    const held = Array.from(this.context.entityComponents, ([slot, refs]) => ({
      slot,
      plain: [...refs].filter((ref) => !isOurs(ref)),
    }))
    return () => {
      for (const { slot, plain } of held) for (const ref of plain) this.putBack(slot, ref)
    }
  }

  /** `addComponent` has come to an entity's set. Returns what to list there, if anything. */
  adding(slot: number, ref: Ref): Ref | undefined {
    const { collecting } = this.notifications
    if (!isOurs(ref)) {
      if (!collecting) this.journal.undo?.push(() => this.removeComponent(slot, ref))
      return ref
    }
    if (collecting) return this.components.listedAs(ref)
    this.components.add(slot, ref, () => {
      if (!this.leaving.some((leaving) => leaving.slot === slot && (leaving.component as Ref).name === ref.name)) return
      refuse(`"${ref.name}" cannot be added again by an observer of its removal`, 'Add it after that call')
    })
    return undefined
  }

  /** The same for `removeComponent`. */
  removing(slot: number, ref: Ref): Ref | undefined {
    const { collecting } = this.notifications
    if (!isOurs(ref)) {
      if (!collecting) this.journal.undo?.push(() => this.putBack(slot, ref))
      return ref
    }
    if (collecting) return this.components.listedAs(ref)
    this.components.remove(slot, ref)
    return undefined
  }

  private putBack(slot: number, ref: Ref): void {
    this.notifications.collect(() => addAlone(this.world, this.context, slot, ref))
  }

  /** For a despawn that is undone. The entity has left its queries, so it joins bitECS anew. */
  private checkpointEntity(slot: number): () => void {
    const refs = [...(this.context.entityComponents.get(slot) ?? [])]
    return () => {
      this.removeEntity(slot)
      this.addEntity(slot)
      for (const ref of refs) this.putBack(slot, ref)
    }
  }
}

/** One entity's components, as bitECS lists them. Only here do addComponent and removeComponent name the entity. */
class ComponentSet extends Set<Ref> {
  constructor(
    private readonly bridge: Bridge,
    private readonly slot: number,
    refs: readonly Ref[],
  ) {
    super()
    for (const ref of refs) super.add(ref)
  }

  override add(ref: Ref): this {
    const listed = this.bridge.adding(this.slot, ref)
    return listed ? super.add(listed) : this
  }

  override delete(ref: Ref): boolean {
    const listed = this.bridge.removing(this.slot, ref)
    return listed ? super.delete(listed) : false
  }
}
