import { ARRAYS, type Column, readCell, STRING, TYPES } from '../component/columns'
import { checkMembers } from '../component/component-state'
import type { FieldType } from '../component/fields'
import { type Entity, toEntity } from '../entity/entity'
import { checkEntities } from '../entity/entity-state'
import { forEachSlot } from '../query/ranges'
import { tickOf } from '../schedule/phase'
import { type ArrayType, ByteReader, corrupt, viewOf } from '../state/bytes'
import { decodeData } from '../state/data'
import { type Image, pathOf, Source } from '../state/image'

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
  const generations = input.array('generations', Int32Array)
  checkEntities(generations, input.array('free', Int32Array))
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
    const [kind, name, field, type] = pathOf(key)
    if (kind === 'component') {
      const values: SavedComponent['values'] = new Map()
      const ranges = checkMembers(name, viewOf(Int32Array, bytes), generations)
      forEachSlot(ranges, (slot) => values.set(toEntity(generations[slot], slot), {}))
      contents.components[name] = { fields: {}, values }
    } else if (kind === 'field') readField(contents.components[name], field, type as FieldType, bytes)
    else if (kind === 'resource') contents.resources[name] = decodeData(bytes)
    else if (kind === 'state') contents.states[name] = decodeData(bytes)
    else if (kind === 'inbox') {
      contents.inboxes[name] ??= record()
      contents.inboxes[name][field] = decodeData(bytes)
    }
  }
  return contents
}

function readField(component: SavedComponent | undefined, field: string, type: FieldType, bytes: Uint8Array): void {
  const kind = TYPES.indexOf(type)
  if (!component || kind < 0 || field === '__proto__') corrupt('a field has no component, or no known type')
  component.fields[field] = type
  const rows = [...component.values.values()]
  if (kind < STRING) {
    const cells = viewOf(ARRAYS[kind] as ArrayType<Column>, bytes)
    if (cells.length !== rows.length) corrupt(`field "${field}" has the wrong number of values`)
    rows.forEach((row, i) => {
      row[field] = readCell(kind, cells, i)
    })
  } else {
    const items = new ByteReader(bytes)
    for (const row of rows) row[field] = decodeData(items.block())
    items.end()
  }
}
