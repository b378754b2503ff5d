import type { Entities } from '../entity/entities'
import type { Entity, Slot } from '../slots/entity'
import type { ReverseIndex } from '../store/reverse-index'
import { BufferReuse } from './buffer-reuse'
import { Cursor } from './cursor'
import { parentsFirst } from './parents-first'
import type { Selection } from './selection'

/**
 * The entities that match some terms. It is always current, and always in ascending slot order.
 *
 * A loop sees the entities that matched when it began, so it may spawn, despawn, add and remove freely. `for…of` over
 * the query also leaves out those that have stopped matching; `slots()` and `ranges()` do not.
 *
 * @example
 * ```ts
 * const burning = world.query(Health, OnFire)
 * for (const entity of burning) world.set(entity, Health, { hp: world.get(entity, Health).hp - 1 })
 * ```
 */
export interface Query extends Iterable<Entity> {
  /** How many entities match. */
  readonly count: number
  /** Whether this entity is alive and matches. */
  has(entity: Entity): boolean
  /** The fast way: column indexes. Inside a system the list is valid until that system returns. */
  slots(): readonly Slot[]
  /**
   * The fastest way: flat `[start, end)` pairs of consecutive slots. Do not write to it. Inside a system it is valid
   * until that system returns.
   *
   * @example
   * ```ts
   * const ranges = movers.ranges()
   * const { x } = position
   * const { x: vx } = velocity
   * for (let r = 0; r < ranges.length; r += 2) {
   *   for (let slot = ranges[r], end = ranges[r + 1]; slot < end; slot++) x[slot] += vx[slot] * dt
   * }
   * ```
   */
  ranges(): Int32Array
  /** The same entities, each one after all of its {@link ChildOf} ancestors. */
  parentsFirst(): Iterable<Entity>
}

export class LiveQuery implements Query {
  private readonly slotReuse = new BufferReuse()
  private readonly rangeReuse = new BufferReuse()
  /** A plain array, which V8 loops over faster than a typed one. */
  private slotList: Slot[] = []
  private rangeList = new Int32Array(0)
  private rangeBuffer = this.rangeList
  private listed: readonly Entity[] = []
  private listedAt = -1

  constructor(
    /** The terms as they would be written, in a fixed order. */
    readonly terms: string,
    readonly selection: Selection,
    private readonly entities: Entities,
    private readonly parents: () => ReverseIndex,
  ) {}

  get count(): number {
    this.selection.refresh()
    return this.selection.count
  }

  has(entity: Entity): boolean {
    return this.entities.isAlive(entity) && this.selection.matches(this.entities.slotOf(entity))
  }

  slots(): readonly Slot[] {
    const { selection, slotReuse } = this
    const { systemRunId } = selection.space
    selection.refresh()
    if (slotReuse.version !== selection.version) {
      if (!slotReuse.advance(selection.version, systemRunId)) this.slotList = []
      selection.writeSlots(this.slotList)
    }
    slotReuse.markRead(systemRunId)
    return this.slotList
  }

  ranges(): Int32Array {
    const { selection, rangeReuse } = this
    const { systemRunId } = selection.space
    selection.refresh()
    if (rangeReuse.version !== selection.version) {
      const length = selection.writeRanges()
      if (!rangeReuse.advance(selection.version, systemRunId) || this.rangeBuffer.length < length) {
        this.rangeList = this.rangeBuffer = new Int32Array(length + (length >> 2))
      }
      if (this.rangeList.length !== length) this.rangeList = this.rangeBuffer.subarray(0, length)
      selection.writeRanges(this.rangeList)
    }
    rangeReuse.markRead(systemRunId)
    return this.rangeList
  }

  parentsFirst(): Iterable<Entity> {
    const list = this.entities.at(parentsFirst(this.slots(), this.selection, this.parents()))
    const { changeCounter } = this.selection.space
    return { [Symbol.iterator]: () => new Cursor(list, changeCounter, this.selection, this.entities) }
  }

  [Symbol.iterator](): Iterator<Entity> {
    return new Cursor(this.list(), this.selection.space.changeCounter, this.selection, this.entities)
  }

  /** A new array whenever it may differ, so a loop can hold it for as long as it likes. */
  list(): readonly Entity[] {
    // The selection's version is not enough: a slot can pass to a new entity and leave the bits as they were.
    const { terms, space } = this.selection
    for (let t = 0; t < terms.length; t++) {
      if (terms[t].stamp > this.listedAt) {
        this.listed = this.entities.at(this.slots())
        this.listedAt = space.changeCounter
      }
    }
    return this.listed
  }
}
