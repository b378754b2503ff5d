import type { AnyComponent, Component, Schema } from '../component/component'
import type { Part } from '../component/prefab'
import type { Relation } from '../component/relation-types'
import type { Entity, Slot } from '../slots/entity'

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
export interface Query<Records extends readonly unknown[] = readonly unknown[]> extends Iterable<Entity> {
  /** How many entities match. */
  readonly count: number
  /**
   * Calls `callback` for each match, with a record for each component that has fields, in the order of the terms, and then
   * the entity. What it changes in a record is checked and stored when it returns, as by {@link World.set}. If it throws,
   * nothing of that entity is stored. A record that is kept is a dead copy.
   *
   * @example
   * ```ts
   * import { component, createWorld, i32 } from '@escapement/core'
   *
   * const Health = component('Health', { hp: i32(100) })
   * const world = createWorld()
   * const orc = world.spawn(Health)
   * world.query(Health).each((health, entity) => {
   *   health.hp -= 30
   *   if (health.hp <= 0) world.despawn(entity)
   * })
   * console.log(world.get(orc, Health).hp) // => 70
   * ```
   * @see docs/world.md#looping-over-a-query
   */
  each(callback: (...args: [...Records, entity: Entity]) => void): void
  /**
   * The match in the lowest slot, or `undefined` if there is none.
   *
   * @example
   * ```ts
   * import { component, createWorld } from '@escapement/core'
   *
   * const Player = component('Player')
   * const world = createWorld()
   * const hero = world.spawn(Player)
   * console.log(world.query(Player).first() === hero) // => true
   * ```
   */
  first(): Entity | undefined
  /**
   * The matches as a frozen array. It is the very same array for as long as the matches stay the same.
   *
   * @example
   * ```ts
   * import { component, createWorld } from '@escapement/core'
   *
   * const Enemy = component('Enemy')
   * const world = createWorld()
   * world.spawnMany(2, Enemy)
   * const enemies = world.query(Enemy)
   * console.log(enemies.toArray().length) // => 2
   * console.log(enemies.toArray() === enemies.toArray()) // => true
   * ```
   */
  toArray(): readonly Entity[]
  /**
   * The matches that point at `target`. For a component they come by slot, through one field or through any. For a
   * {@link Relation} they come in the order of the target's sources.
   *
   * @example
   * ```ts
   * import { ChildOf, component, createWorld } from '@escapement/core'
   *
   * const Turret = component('Turret')
   * const world = createWorld()
   * const ship = world.spawn()
   * world.spawn(ChildOf({ parent: ship }))
   * world.spawn(ChildOf({ parent: ship }), Turret)
   * console.log(world.query(Turret).relatedTo(ship, ChildOf).length) // => 1
   * ```
   * @see docs/relations.md
   */
  relatedTo<S extends Schema>(target: Entity, through: Component<S> | Relation<S>, field?: keyof S & string): Entity[]
  /**
   * Despawns every match. The state and the hooks are those of a loop of {@link World.despawn}, but it is faster.
   *
   * @example
   * ```ts
   * import { component, createWorld } from '@escapement/core'
   *
   * const Bullet = component('Bullet')
   * const world = createWorld()
   * world.spawnMany(500, Bullet)
   * world.query(Bullet).despawnAll()
   * console.log(world.query().count) // => 0
   * ```
   * @see docs/world.md#changing-many-entities
   */
  despawnAll(): void
  /**
   * Gives every match these components, as a loop of {@link World.add} would.
   *
   * @example
   * ```ts
   * import { component, createWorld } from '@escapement/core'
   *
   * const Enemy = component('Enemy')
   * const Frozen = component('Frozen')
   * const world = createWorld()
   * world.spawnMany(3, Enemy)
   * world.query(Enemy).addAll(Frozen)
   * console.log(world.query(Frozen).count) // => 3
   * ```
   * @see docs/world.md#changing-many-entities
   */
  addAll(...parts: Part[]): void
  /**
   * Takes these components off every match, as a loop of {@link World.remove} would.
   *
   * @example
   * ```ts
   * import { component, createWorld } from '@escapement/core'
   *
   * const Selected = component('Selected')
   * const world = createWorld()
   * world.spawnMany(3, Selected)
   * const selection = world.query(Selected)
   * selection.removeAll(Selected)
   * console.log(selection.count) // => 0
   * ```
   * @see docs/world.md#changing-many-entities
   */
  removeAll(...components: AnyComponent[]): void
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
   * @see docs/world.md#columns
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
   * The matches as a bit for each slot: bit `slot % 32` of word `slot >> 5`. It lies in the memory that `allocate` gave, for
   * workers and WebAssembly to read. It is always the same array, brought up to date when the query is read. Do not write to it.
   *
   * @example
   * ```ts
   * import { component, createWorld } from '@escapement/core'
   *
   * const Enemy = component('Enemy')
   * const world = createWorld()
   * world.spawnMany(3, Enemy) // slots 1, 2 and 3
   * console.log(world.query(Enemy).bits()[0].toString(2)) // => 1110
   * ```
   * @see docs/memory.md
   */
  bits(): Uint32Array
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
   * @see docs/relations.md#parents-and-children
   */
  parentsFirst<S extends Schema>(component?: Component<S>, field?: keyof S & string): Iterable<Entity>
}
