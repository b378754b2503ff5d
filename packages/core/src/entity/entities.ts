import { show } from '../../../checks/src'
import { BitecsRecord } from '../bitecs/record'
import type { Journal } from '../context/journal'
import { badArgument } from '../errors/arguments'
import { fail } from '../errors/core-error'
import { type Entity, Handle } from '../slots/entity'
import { newBatch, type SlotBatch } from '../slots/slot-batch'
import { SlotSet } from '../slots/slot-set'
import type { SlotSpace } from '../slots/slot-space'
import { FreeList } from './free-list'

/** Hands out slots, and tells a slot's successive entities apart. */
export class Entities {
  /** Positive while the slot is alive, negated once it is despawned, 0 if it was never used. */
  readonly generations: Int32Array
  readonly alive: SlotSet
  readonly record: BitecsRecord
  readonly freeList: FreeList

  constructor(
    readonly space: SlotSpace,
    journal: Journal,
  ) {
    this.generations = space.column(Int32Array)
    this.alive = new SlotSet(space)
    this.freeList = new FreeList(space)
    this.record = new BitecsRecord(space, journal)
  }

  get count(): number {
    return this.freeList.taken
  }

  /** The highest slot ever used. */
  get highest(): number {
    return this.freeList.highest
  }

  isAlive(entity: number): boolean {
    const slot = entity & Handle.SlotMask
    return entity >= Handle.GenerationUnit && this.generations[slot] * Handle.GenerationUnit + slot === entity
  }

  slotOf(entity: number): number {
    if (!this.isAlive(entity)) notAlive(entity)
    return entity & Handle.SlotMask
  }

  /** For calls that ignore the dead, which must not also ignore what was plainly meant as something else. */
  refuseNonEntity(value: unknown): void {
    if (typeof value !== 'number') badArgument('An entity', 'the number that world.spawn gave', value)
    if (value < Handle.GenerationUnit && this.generations[value] > 0) notAlive(value)
  }

  /** `toEntity` is written out in this class, since V8 would check its import at each use. */
  entityAt(slot: number): Entity {
    return (this.generations[slot] * Handle.GenerationUnit + slot) as Entity
  }

  at(slots: ArrayLike<number>): Entity[] {
    const list: Entity[] = new Array(slots.length)
    for (let i = 0; i < slots.length; i++) list[i] = this.entityAt(slots[i])
    return list
  }

  /** If the world is full, it refuses before it changes anything. */
  create(): number {
    const slot = this.freeList.take()
    this.revive(slot, 1 - this.generations[slot])
    return slot
  }

  /** `create`, for many at once. There must be some, and no observer. */
  createMany(count: number): [SlotBatch, Entity[]] {
    const { generations } = this
    const slots = this.freeList.takeMany(count)
    const entities: Entity[] = new Array(count)
    let [lowest, highest] = [slots[0], slots[0]]
    for (let i = 0, end = count | 0; i < end; i++) {
      const slot = slots[i] | 0
      const generation = (1 - generations[slot]) | 0
      generations[slot] = generation
      entities[i] = (generation * Handle.GenerationUnit + slot) as Entity
      if (slot < lowest) lowest = slot
      else if (slot > highest) highest = slot
    }
    const batch = newBatch(slots, lowest, highest)
    this.alive.setAll(batch, true)
    return [batch, entities]
  }

  destroy(slot: number): void {
    const generation = this.generations[slot]
    this.release(slot, generation)
    this.end(slot, -generation)
  }

  /** `destroy`, for many at once. There must be no observer. */
  destroyMany(batch: SlotBatch): void {
    const { slots } = batch
    const { freeList, generations } = this
    this.alive.setAll(batch, false)
    let oldest = 0
    for (let i = 0, end = slots.length; i < end; i++) {
      const generation = generations[slots[i]]
      generations[slots[i]] = -generation | 0
      oldest = Math.max(oldest, generation)
    }
    if (oldest < Handle.MaxGeneration) freeList.giveMany(slots)
    else for (const slot of slots) this.release(slot, -generations[slot])
  }

  /** Brings an entity to life, and leaves the free list to the caller. */
  revive(slot: number, generation: number): void {
    this.generations[slot] = generation
    this.alive.flip(slot)
    this.record.addEntity(slot)
  }

  /** The reverse of `revive`. The slot's components must have been dropped. */
  end(slot: number, generation: number): void {
    this.record.removeEntity(slot)
    this.alive.flip(slot)
    this.generations[slot] = generation
  }

  undoCreate(slot: number): void {
    const generation = this.generations[slot]
    this.freeList.undoTake(slot, generation === 1)
    this.end(slot, 1 - generation)
  }

  undoDestroy(slot: number): void {
    const generation = -this.generations[slot]
    this.freeList.undoGive(generation === Handle.MaxGeneration)
    this.revive(slot, generation)
  }

  private release(slot: number, generation: number): void {
    if (generation === Handle.MaxGeneration) this.freeList.retire()
    else this.freeList.give(slot)
  }
}

function notAlive(entity: unknown): never {
  const slotLike = typeof entity === 'number' && entity > 0 && entity < Handle.GenerationUnit
  const remedy = slotLike ? 'It looks like a slot: convert it with world.entityAt.' : 'Check world.isAlive first.'
  fail('dead-entity', `Entity ${show(entity)} is not alive in this world. ${remedy}`)
}
