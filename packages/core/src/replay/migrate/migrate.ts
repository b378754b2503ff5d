import { badArgument, checkFunction, checkName } from '../../errors/arguments'
import { fail } from '../../errors/core-error'
import { show } from '../../errors/wording'
import { ByteWriter, bytesOf } from '../../format/bytes'
import { saving } from '../../format/codec'
import { expectation, fits, typeNamed, typeNames } from '../../format/field-types'
import type { Image } from '../../format/image'
import { parseKey, sectionKey, showKey } from '../../format/section-key'
import { canonical, readSnapshot, writeSnapshot } from '../../format/snapshot-file'
import { type Entity, SLOT_MASK } from '../../slots/entity'
import { readContents, type SavedComponent, type SnapshotContents } from '../contents/contents'

/**
 * Makes a new snapshot from an old one, for when your components or resources have changed since the save. `edit` changes
 * the contents in place. A field that was only added needs no migration.
 *
 * @example
 * ```ts
 * import { component, createWorld, i32 } from '@escapement/core'
 * import { migrateSnapshot } from '@escapement/core/replay'
 *
 * const Health = component('Health', { hp: i32(100) })
 * const Life = component('Life', { hp: i32 })
 * const old = createWorld()
 * const hero = old.spawn(Life({ hp: 7 }))
 *
 * const renamed = migrateSnapshot(old.snapshot(), ({ components }) => {
 *   components.Health = components.Life
 *   delete components.Life
 * })
 *
 * const world = createWorld({ components: [Health] })
 * world.restore(renamed)
 * console.log(world.get(hero, Health).hp) // => 7
 * ```
 * @see docs/save-format.md#when-the-game-has-changed
 */
export function migrateSnapshot(
  snapshot: Uint8Array | ArrayBuffer,
  edit: (contents: SnapshotContents) => void,
): Uint8Array<ArrayBuffer> {
  checkFunction('A migration', edit)
  const old = readSnapshot(snapshot)
  const contents = readContents(old)
  const alive = new Set(contents.entities)
  // For these, undefined is the saved value. Anywhere else it means absent.
  const unset = Object.keys(contents.resources).filter((name) => contents.resources[name] === undefined)
  edit(contents)

  const edited = ['component', 'field', 'resource', 'state', 'inbox']
  const image: Image = new Map([...old].filter(([key]) => !edited.includes(parseKey(key).kind)))
  const put = (data: unknown, key: string) =>
    image.set(
      key,
      saving(showKey(key), () => data),
    )
  const words = ((old.get(sectionKey.generations) as Uint8Array).length / 4 + 31) >> 5
  for (const [name, saved] of entries(contents.components)) writeComponent(image, name, saved, alive, words)
  for (const [name, data] of Object.entries(contents.resources)) {
    if (data !== undefined || unset.includes(name)) put(data, sectionKey.resource(name))
  }
  for (const [name, data] of entries(contents.states)) put(data, sectionKey.state(name))
  for (const [name, inboxes] of entries(contents.inboxes)) {
    for (const [label, data] of entries(inboxes)) put(data, sectionKey.inbox(name, label))
  }
  return writeSnapshot(canonical(image))
}

/** Renaming something that this save happens to lack leaves `undefined` behind, which means absent. */
function entries<T>(record: Record<string, T>): [string, T][] {
  return Object.entries(record).filter(([, value]) => value !== undefined)
}

function writeComponent(image: Image, name: string, saved: SavedComponent, alive: Set<Entity>, words: number): void {
  checkName('a component', name)
  if (!(saved?.values instanceof Map && saved.fields)) {
    badArgument(`After the migration, component "${name}"`, '{ fields, values } with values a Map', saved)
  }
  const rows = [...saved.values].sort(([a], [b]) => (a & SLOT_MASK) - (b & SLOT_MASK))
  if (rows.length === 0) return
  const bits = new Int32Array(words)
  for (const [entity] of rows) {
    if (!alive.has(entity))
      fail('dead-entity', `The migration gives "${name}" to ${entity}, which is not alive in the snapshot.`)
    bits[(entity & SLOT_MASK) >> 5] |= 1 << entity
  }
  image.set(sectionKey.component(name), bytesOf(bits))
  for (const [field, typeName] of entries(saved.fields)) {
    const what = `${name}.${field}`
    const type = typeNamed(typeName) ?? badArgument(`The type of ${what}`, `one of ${typeNames()}`, typeName)
    const values = rows.map(([entity, { [field]: value }]) =>
      fits(type, value)
        ? value
        : fail(
            'invalid-value',
            `After the migration, ${what} of entity ${entity} must be ${expectation(type)}, not ${show(value)}.`,
          ),
    )
    const out = new ByteWriter()
    if (type.array) out.raw(bytesOf(new type.array(values.map(Number))))
    else for (const value of values) out.block(saving(what, () => value))
    image.set(sectionKey.field(name, field, type.name), out.finish())
  }
}
