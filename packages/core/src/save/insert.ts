import type { World } from '../api/world'
import { isChildOf } from '../component/child-of'
import type { Layout } from '../component/layout'
import { fail } from '../errors/core-error'
import { UndoLog } from '../errors/undo-log'
import { loading } from '../format/codec'
import { type FileBytes, unseal } from '../format/envelope'
import { readSnapshot } from '../format/snapshot-file'
import type { RelationStore } from '../relation/relations'
import { readColumns } from '../replay/contents/columns'
import { readContents, type SavedRelation, type SnapshotContents } from '../replay/contents/contents'
import { scalarsOf, shapeNamed } from '../replay/contents/saved-fields'
import { refuseParentCycle } from '../replay/contents/write'
import { type Entity, Handle, NO_ENTITY, toEntity } from '../slots/entity'
import { fit } from '../state/fit'
import type { Store } from '../store/store'
import { engineOf } from '../world/access'
import type { Engine } from '../world/engine'
import { type ExtractOptions, pack } from './extract'
import { upgradeEntity } from './upgrade-entity'

const ROOT = /* @__PURE__ */ toEntity(1, 1)

/** All that is to be spawned, decoded and checked. Its entities still have the numbers that they have in the file. */
interface Arrival {
  readonly entities: readonly Entity[]
  readonly rows: { store: Store; entity: Entity; row: unknown[] }[]
  readonly relations: { store: RelationStore; links: SavedRelation['links'] }[]
}

/**
 * Spawns what {@link extract} saved, migrated and with its references remapped, and returns the root. If it is refused,
 * nothing changes. Add hooks run once all of the entities are whole.
 *
 * @example
 * ```ts
 * import { component, createWorld, i32 } from '@escapement/core'
 * import { extract, insert } from '@escapement/core/save'
 *
 * const Health = component('Health', { hp: i32 })
 * const [town, cave] = [createWorld(), createWorld()]
 * const bytes = extract(town, town.spawn(Health({ hp: 7 })))
 * console.log(cave.get(insert(cave, bytes), Health).hp) // => 7
 * ```
 * @see docs/saves.md#moving-entities
 */
export function insert(world: World, bytes: Uint8Array | ArrayBuffer): Entity {
  const engine = engineOf(world)
  engine.phase.checkMayChange('which entities are alive')
  // Codecs and defaults may draw random numbers.
  const undo = new UndoLog()
  engine.random.checkpoint(undo)
  let arrival: Arrival
  try {
    arrival = prepare(engine, bytes)
    engine.entities.freeList.checkRoom(arrival.entities.length)
  } catch (error) {
    undo.run()
    throw error
  }
  return engine.hooks.around(true, () => spawn(engine, arrival))
}

/**
 * Copies an entity within its world, as {@link extract} and then {@link insert} would, and returns the copy.
 *
 * @example
 * ```ts
 * import { ChildOf, createWorld } from '@escapement/core'
 * import { clone } from '@escapement/core/save'
 *
 * const world = createWorld()
 * const ship = world.spawn()
 * world.spawn(ChildOf({ parent: ship }))
 * console.log(world.related(clone(world, ship), ChildOf).length) // => 1
 * ```
 * @see docs/saves.md#moving-entities
 */
export function clone(world: World, entity: Entity, options: ExtractOptions = {}): Entity {
  return insert(world, pack(world, entity, options, false))
}

function prepare({ state: { build }, stores, relations }: Engine, bytes: FileBytes): Arrival {
  const input = unseal('saved entity', bytes)
  const file = readSnapshot(input.raw(input.remaining))
  const count = readColumns(file).generations.length - 1
  const contents = readContents(fit(build, upgradeEntity(build, file))())
  if (contents.entities[0] !== ROOT) fail('snapshot-mismatch', 'The saved entity is gone: a migration despawned it.')
  const kept = attachedTo(contents, count)
  const arrival: Arrival = { entities: contents.entities.filter((e) => kept.has(e)), rows: [], relations: [] }
  for (const [name, component] of Object.entries(contents.components)) {
    const store = stores.byName.get(name) as Store
    if (isChildOf(store.layout)) refuseParentCycle(component)
    for (const [entity, values] of component.values)
      if (kept.has(entity)) arrival.rows.push({ store, entity, row: rowOf(store.layout, values) })
  }
  for (const [name, relation] of Object.entries(contents.relations)) {
    const store = relations.byName.get(name) as RelationStore
    const layout = store.descriptor.linkLayout
    const decoded = (values: Record<string, unknown>) => layout.record(rowOf(layout, values))
    const links = relation.links.filter(({ source }) => kept.has(source))
    arrival.relations.push({ store, links: links.map((link) => ({ ...link, values: decoded(link.values) })) })
  }
  return arrival
}

/** The `count` entities that were saved, and what a migration spawned as their children or targets. The rest was meant for a whole world. */
function attachedTo({ entities, components, relations }: SnapshotContents, count: number): Set<Entity> {
  const kept = new Set(entities.filter((entity) => entity <= toEntity(1, count)))
  if (kept.size === entities.length) return kept
  const brings = new Map<unknown, Entity[]>(entities.map((entity) => [entity, []]))
  for (const [name, { fields, values }] of Object.entries(components)) {
    for (const [field, type] of Object.entries(fields)) {
      const shape = shapeNamed(type)
      if (shape?.scalar !== 'entity') continue
      for (const [entity, row] of values) {
        brings.get(entity)?.push(...(scalarsOf(shape, row[field]) as Entity[]))
        if (name === 'ChildOf') brings.get(row[field])?.push(entity)
      }
    }
  }
  for (const { links } of Object.values(relations))
    for (const { source, target } of links) brings.get(source)?.push(target)
  for (const entity of kept) for (const other of brings.get(entity) ?? []) kept.add(other)
  return kept
}

/** A field that is transient, or newer than the file, takes its default. */
function rowOf(layout: Layout, values: Record<string, unknown>): unknown[] {
  return layout.declared.flatMap(({ name, spec: { codec, shape }, columns }) =>
    loading(layout.describe(columns[0]), undefined, () => {
      if (!Object.hasOwn(values, name)) return columns.map((column) => layout.defaultOf(column))
      const value = values[name]
      return shape ? scalarsOf(shape, value) : [codec && value !== undefined ? codec.decode(value) : value]
    }),
  )
}

function spawn({ entities, structure, hooks }: Engine, arrival: Arrival): Entity {
  // Sorted, since queries and lists of children go in order of slot.
  const slots = arrival.entities.map(() => structure.create()).sort((a, b) => a - b)
  const spawned = new Map<unknown, Entity>(arrival.entities.map((old, i) => [old, entities.entityAt(slots[i])]))
  const now = (old: unknown) => spawned.get(old) ?? NO_ENTITY
  const gained = new Map<Entity, Store[]>(Array.from(spawned.values(), (entity) => [entity, []]))
  for (const { store, entity, row } of arrival.rows) {
    for (const { field } of store.links) row[field] = now(row[field])
    structure.attach(store, now(entity) & Handle.SlotMask, row)
    gained.get(now(entity))?.push(store)
  }
  for (const { store, links } of arrival.relations) {
    const { link, reorderSources } = store.linksFor(store.descriptor)
    const sources = new Map<Entity, Entity[]>(links.map(({ target }) => [target, []]))
    for (const { source, target, sourceIndex, values } of links) {
      link(now(source), now(target), values)
      // A new link takes its default in place of `undefined`, and one that exists does not.
      if (Object.values(values).includes(undefined)) link(now(source), now(target), values)
      ;(sources.get(target) as Entity[])[sourceIndex as number] = now(source)
    }
    for (const [target, order] of sources) reorderSources(now(target), order.filter(Boolean))
  }
  for (const [entity, stores] of gained) hooks.added(entity, stores)
  return now(ROOT)
}
