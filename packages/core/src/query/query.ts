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
 * import { component, createWorld, i32 } from '@escapement/core'
 *
 * const Health = component('Health', { hp: i32(100) })
 * const world = createWorld()
 * const hero = world.spawn(Health)
 * for (const entity of world.query(Health)) {
 *   const { hp } = world.get(entity, Health)
 *   world.set(entity, Health, { hp: hp - 1 })
 * }
 * console.log(world.get(hero, Health).hp) // => 99
 * ```
 * @see docs/world.md#queries
 */
export interface Query extends Iterable<Entity> {
  /** How many entities match. */
  readonly count: number
  /**
   * Whether this entity is alive and matches.
   *
   * @example
   * ```ts
   * import { component, createWorld, f32, not } from '@escapement/core'
   *
   * const Position = component('Position', { x: f32, y: f32 })
   * const Frozen = component('Frozen')
   * const world = createWorld()
   * const movers = world.query(Position, not(Frozen))
   * const ship = world.spawn(Position)
   * console.log(movers.has(ship)) // => true
   * world.add(ship, Frozen)
   * console.log(movers.has(ship)) // => false
   * ```
   */
  has(entity: Entity): boolean
  /**
   * The matches as indexes into the columns, for a fast loop. Do not write to the list. Inside a system it is valid
   * until that system returns.
   *
   * @example
   * ```ts
   * import { component, createWorld, f32 } from '@escapement/core'
   *
   * const Position = component('Position', { x: f32, y: f32 })
   * const world = createWorld()
   * const ship = world.spawn(Position)
   * const { x } = world.columns(Position)
   * for (const slot of world.query(Position).slots()) x[slot] += 2
   * console.log(world.get(ship, Position).x) // => 2
   * ```
   * @see docs/world.md#fast-loops
   */
  slots(): readonly Slot[]
  /**
   * The fastest way: flat `[start, end)` pairs of consecutive slots. Do not write to it. Inside a system it is valid
   * until that system returns.
   *
   * @example
   * ```ts
   * import { component, createWorld, f32 } from '@escapement/core'
   *
   * const Position = component('Position', { x: f32, y: f32 })
   * const world = createWorld()
   * const [first] = world.spawnMany(1000, Position)
   * const { x } = world.columns(Position)
   * const ranges = world.query(Position).ranges()
   * for (let r = 0; r < ranges.length; r += 2) {
   *   const end = ranges[r + 1]
   *   for (let slot = ranges[r]; slot < end; slot++) x[slot] += 2
   * }
   * console.log(world.get(first, Position).x) // => 2
   * ```
   * @see docs/world.md#speed
   */
  ranges(): Int32Array
  /**
   * The same entities, each one after all of its {@link ChildOf} ancestors.
   *
   * @example
   * ```ts
   * import { ChildOf, component, createWorld, string } from '@escapement/core'
   *
   * const Name = component('Name', { text: string })
   * const world = createWorld()
   * const turret = world.spawn(Name({ text: 'turret' }))
   * const tank = world.spawn(Name({ text: 'tank' }))
   * world.add(turret, ChildOf({ parent: tank }))
   *
   * for (const entity of world.query(Name).parentsFirst()) {
   *   console.log(world.get(entity, Name).text)
   *   // => tank
   *   // => turret
   * }
   * ```
   * @see docs/world.md#parents-and-children
   */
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
