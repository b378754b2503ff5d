import { ByteReader, corrupt, viewOf } from '../../format/bytes'
import { readCell } from '../../format/cells'
import { decodeData } from '../../format/data'
import { type FieldType, type TypeInfo, typeNamed } from '../../format/field-types'
import { type Image, Source } from '../../format/image'
import { parseKey, sectionKey } from '../../format/section-key'
import { checkEntities, checkMembers, tickOf } from '../../format/sections'
import { type Entity, toEntity } from '../../slots/entity'
import { forEachSlot } from '../../slots/ranges'

/** One component in a snapshot. */
export interface SavedComponent {
  /** The type of each field. */
  fields: Record<string, FieldType>
  /** The values of each entity that has it. An object field appears as the data that its codec gave. */
  values: Map<Entity, Record<string, unknown>>
}

/** A snapshot as plain objects, for a migration to edit. */
export interface SnapshotContents {
  /** Finished ticks. */
  readonly tick: number
  /** The living entities, in slot order. */
  readonly entities: readonly Entity[]
  /** By name. One that no entity had is absent. */
  components: Record<string, SavedComponent>
  /** What each codec gave, by name. One that still had its first value is absent. */
  resources: Record<string, unknown>
  /** The data of each `world.addState`, by name. */
  states: Record<string, unknown>
  /** The events and changes that wait for each system, by its name. Rename or delete an entry along with its system. */
  inboxes: Record<string, Record<string, unknown>>
}

/** Names come from a file, so they must not reach a prototype. */
const record = <T>(): Record<string, T> => Object.create(null)

export function readContents(image: Image): SnapshotContents {
  const input = new Source({ image, held: new Map() }, false)
  const generations = input.array(sectionKey.generations, Int32Array)
  checkEntities(generations, input.array(sectionKey.free, Int32Array))
  const contents: SnapshotContents = {
    tick: tickOf(image),
    entities: [...generations].flatMap((generation, slot) => (generation > 0 ? toEntity(generation, slot) : [])),
    components: record(),
    resources: record(),
    states: record(),
    inboxes: record(),
  }
  // In order of key, a component comes before its fields.
  for (const key of [...image.keys()].sort()) {
    const bytes = image.get(key) as Uint8Array
    const { kind, name, member, type } = parseKey(key)
    if (kind === 'component') {
      const values: SavedComponent['values'] = new Map()
      const ranges = checkMembers(name, viewOf(Int32Array, bytes), generations)
      forEachSlot(ranges, (slot) => values.set(toEntity(generations[slot], slot), {}))
      contents.components[name] = { fields: {}, values }
    } else if (kind === 'field') readField(contents.components[name], member, typeNamed(type), bytes)
    else if (kind === 'resource') contents.resources[name] = decodeData(bytes)
    else if (kind === 'state') contents.states[name] = decodeData(bytes)
    else if (kind === 'inbox') {
      contents.inboxes[name] ??= record()
      contents.inboxes[name][member] = decodeData(bytes)
    }
  }
  return contents
}

function readField(
  component: SavedComponent | undefined,
  field: string,
  type: TypeInfo | undefined,
  bytes: Uint8Array,
): void {
  if (!component || !type || field === '__proto__') corrupt('a field has no component, or no known type')
  component.fields[field] = type.name
  const rows = [...component.values.values()]
  if (type.array) {
    const cells = viewOf(type.array, bytes)
    if (cells.length !== rows.length) corrupt(`field "${field}" has the wrong number of values`)
    rows.forEach((row, i) => {
      row[field] = readCell(type, cells, i)
    })
  } else {
    const items = new ByteReader(bytes)
    for (const row of rows) row[field] = decodeData(items.block())
    items.end()
  }
}
