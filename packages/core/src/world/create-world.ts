import type { World } from '../api/world'
import type { AnyComponent } from '../component/component'
import type { AnyRelation } from '../component/relation-types'
import { badArgument, checkFunction, checkInteger, checkOptions, duplicateName } from '../errors/arguments'
import type { Resource } from '../resource/resource'
import { Handle } from '../slots/entity'
import type { Migrations, Upgrader } from '../state/build'
import { engineOf } from './access'
import { EscapementWorld } from './facade'

/** The settings of {@link createWorld}. */
export interface WorldOptions {
  /**
   * The most entities alive at once, up to 16,777,215. It is fixed so that cached columns stay valid; time and memory
   * follow the slots in use, so be generous.
   *
   * @defaultValue 65,536
   */
  capacity?: number
  /**
   * Starts `world.random`.
   *
   * @defaultValue 0, so that runs repeat unless you ask otherwise
   */
  seed?: number | string
  /** The game's version, and how to bring older saves up to it: what `migrations` of `@escapement/core/save` returns. */
  migrations?: Migrations
  /**
   * Components for the world to meet at once. It meets others on first use, or when a save holds them. Listing one settles
   * which is meant, where a program defines several of one name.
   */
  components?: readonly AnyComponent[]
  /** The same for many-to-many relations. */
  relations?: readonly AnyRelation[]
  /** The same for resources. */
  resources?: readonly Resource<unknown>[]
  /**
   * Whether {@link Query.each} may generate code, which makes it many times faster. Where that is forbidden, it tries
   * once and then does without, with the same results. `false` spares a Content-Security-Policy even that one report.
   *
   * @defaultValue true
   */
  generateCode?: boolean
  /**
   * Supplies the memory of numeric columns and of {@link Query.bits}, such as a `SharedArrayBuffer` or a
   * `WebAssembly.Memory`. It must give that many zeroed bytes, at an offset that is a multiple of 16, which never move.
   *
   * @see docs/memory.md
   */
  allocate?: (byteLength: number) => Uint8Array
}

/**
 * Makes an empty world.
 *
 * @example
 * ```ts
 * import { component, createWorld, f32 } from '@escapement/core'
 *
 * const Position = component('Position', { x: f32, y: f32 })
 * const world = createWorld({ capacity: 1000, seed: 1 })
 * const ship = world.spawn(Position({ x: 5 }))
 * console.log(world.get(ship, Position).x) // => 5
 * ```
 * @see docs/world.md#creating-a-world
 */
export function createWorld(options: WorldOptions = {}): World {
  checkOptions('createWorld', options, [
    'capacity',
    'seed',
    'components',
    'relations',
    'resources',
    'generateCode',
    'allocate',
    'migrations',
  ])
  const {
    capacity = 65_536,
    seed = 0,
    components = [],
    relations = [],
    resources = [],
    generateCode = true,
    allocate,
    migrations,
  } = options
  checkInteger('capacity', capacity, 1, Handle.SlotMask)
  for (const [name, list] of Object.entries({ components, relations, resources })) {
    if (!Array.isArray(list)) badArgument(name, 'an array', list)
    const byName = new Map(list.map((item: { name: string }) => [item?.name, item]))
    for (const item of list) if (byName.get(item?.name) !== item) duplicateName(name, item.name)
  }
  if (typeof generateCode !== 'boolean') badArgument('generateCode', 'true or false', generateCode)
  if (allocate !== undefined) checkFunction('allocate', allocate)
  if (migrations !== undefined && !(migrations as Upgrader | null)?.upgrade)
    badArgument('migrations', 'the result of migrations() from @escapement/core/save', migrations)
  const world = EscapementWorld.create({ capacity, seed, components, generateCode, allocate })
  const listed = components.length + relations.length + resources.length > 0
  Object.assign(engineOf(world).state.build, { migrations, listed })
  for (const relation of relations) world.relation(relation)
  for (const resource of resources) world.resource(resource)
  return world
}
