import {
  $internal,
  addComponent,
  addEntity,
  createWorld,
  type InternalWorld,
  registerComponent,
  removeComponent,
  removeEntity,
  type World,
  type WorldContext,
} from 'bitecs'
import type { Store } from '../component/store'
import { fail } from '../errors/core-error'
import { Guards, isOurs } from './guards'

export const FLAGS_PER_MASK = 31

/**
 * The bitECS world: the record of which slots are alive, which are free and in what order, and which components each
 * has. This folder is the only one that talks to bitECS, and `contract.test.ts` pins the layout that it relies on.
 *
 * Until `world.bitecs` is first read, nobody can have a bitECS query or observer, so changes are written straight to
 * the entity index and masks. From then on they go through bitECS's functions, which also keep a Set for each entity.
 */
export class Ledger {
  /** `dense[..aliveCount]` is alive and `dense[aliveCount..]` is free, in order of reuse. `sparse` inverts it. */
  readonly index: WorldContext['entityIndex']
  readonly masks: WorldContext['entityMasks']
  /** Present once the user has the bitECS world. */
  guards: Guards | undefined = undefined
  private readonly world: World = createWorld()
  private readonly context = (this.world as InternalWorld)[$internal]

  constructor(
    private readonly length: number,
    private readonly everUsed: (slot: number) => boolean,
  ) {
    this.index = this.context.entityIndex
    this.masks = this.context.entityMasks
    this.index.sparse.push(0)
  }

  expose(onObserverError: (error: unknown) => void): World {
    if (!this.guards) {
      const { world, context, index } = this
      const registered = [...context.componentMap.values()]
      this.guards = new Guards(context, onObserverError, {
        add: (slot, component) => addComponent(world, slot, component),
        remove: (slot, component) => removeComponent(world, slot, component),
        despawn: (slot) => removeEntity(world, slot),
        forget: (slot) => this.forget(slot),
      })
      for (const slot of index.dense.slice(0, index.aliveCount)) {
        const held = registered.filter((data) => this.masks[data.generationId][slot] & data.bitflag)
        this.guards.adopt(
          slot,
          held.map((data) => data.ref),
        )
      }
    }
    return this.world
  }

  register(component: object): { id: number; masks: Int32Array; flag: number } {
    // A bitECS query may have registered it already, and doing so twice would drop its members.
    const data = this.context.componentMap.get(component) ?? registerComponent(this.world, component)
    const old = this.masks[data.generationId]
    if (Array.isArray(old)) {
      const typed = new Int32Array(this.length)
      typed.set(old)
      this.masks[data.generationId] = typed as unknown as number[]
    }
    return { id: data.id, masks: this.masks[data.generationId] as unknown as Int32Array, flag: data.bitflag }
  }

  /** Swaps two places of `dense`. */
  swap(a: number, b: number): void {
    const { dense, sparse } = this.index
    const slot = dense[a]
    const other = dense[b]
    dense[a] = other
    dense[b] = slot
    sparse[other] = a
    sparse[slot] = b
  }

  /** Puts a slot at the end of the free list. */
  append(slot: number): void {
    const { dense, sparse } = this.index
    sparse[slot] = dense.push(slot) - 1
  }

  /** Takes a slot that has never been alive off the end of the free list again. */
  forget(slot: number): void {
    if (this.everUsed(slot)) return
    this.index.dense.pop()
    this.index.maxId--
  }

  /** Brings the first free slot to life. */
  addEntity(): void {
    if (this.guards === undefined) this.index.aliveCount++
    else this.guards.trust(addEntity, this.world)
  }

  /** Makes a slot the first free one. Its masks must be clear already, unless bitECS is doing the work. */
  removeEntity(slot: number): void {
    if (this.guards === undefined) this.swap(this.index.sparse[slot], --this.index.aliveCount)
    else this.guards.trust(removeEntity, this.world, slot)
  }

  addComponent(slot: number, store: Store): void {
    if (this.guards === undefined) store.masks[slot] |= store.flag
    else this.guards.trust(addComponent, this.world, slot, store.layout.component)
  }

  removeComponent(slot: number, store: Store): void {
    if (this.guards === undefined) store.masks[slot] &= ~store.flag
    else this.guards.trust(removeComponent, this.world, slot, store.layout.component)
  }

  /** The data of a plain bitECS component is out of our sight, so a snapshot would silently lack it. */
  refusePlainComponents(): void {
    if (!this.guards) return
    for (const { ref, generationId, bitflag } of this.context.componentMap.values()) {
      if (isOurs(ref) || ref.transient === true) continue
      if (this.masks[generationId].some((mask) => mask & bitflag)) {
        fail(
          'unsaveable',
          `The plain bitECS component { ${Object.keys(ref).slice(0, 8).join(', ')} } cannot be saved. Define it with component(), or give it the property transient: true.`,
        )
      }
    }
  }
}
