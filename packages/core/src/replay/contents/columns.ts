import { ByteReader, corrupt, viewOf } from '../../format/bytes'
import { type Column, readCell } from '../../format/cells'
import { decodeData } from '../../format/data'
import { type FieldType, type TypeInfo, typeNamed } from '../../format/field-types'
import { type Image, Source } from '../../format/image'
import { parseKey, sectionKey } from '../../format/section-key'
import { checkEntities, checkMembers, tickOf } from '../../format/sections'
import { sizeOfRanges } from '../../slots/ranges'

/** One component of a snapshot. */
export interface ComponentColumns {
  /** Its members' slots. */
  readonly ranges: Int32Array
  readonly types: Record<string, FieldType>
  /** For each field, the value of the nth member. */
  readonly columns: Record<string, (member: number) => unknown>
}

/** A snapshot, checked and decoded, with no object made for each entity. */
export interface SnapshotColumns {
  readonly tick: number
  readonly generations: Int32Array
  readonly components: Record<string, ComponentColumns>
  readonly resources: Record<string, unknown>
  readonly states: Record<string, unknown>
  readonly inboxes: Record<string, Record<string, unknown>>
}

/** Names come from a file, so they must not reach a prototype. */
export const emptyRecord = <T>(): Record<string, T> => Object.create(null)

export function readColumns(image: Image): SnapshotColumns {
  const input = new Source({ image, held: new Map() }, false)
  const generations = input.array(sectionKey.generations, Int32Array)
  checkEntities(generations, input.array(sectionKey.free, Int32Array))
  const read: SnapshotColumns = {
    tick: tickOf(image),
    generations,
    components: emptyRecord(),
    resources: emptyRecord(),
    states: emptyRecord(),
    inboxes: emptyRecord(),
  }
  // In order of key, a component comes before its fields.
  for (const key of [...image.keys()].sort()) {
    const bytes = image.get(key) as Uint8Array
    const { kind, name, member, type } = parseKey(key)
    if (kind === 'component') {
      const ranges = checkMembers(name, viewOf(Int32Array, bytes), generations)
      read.components[name] = { ranges, types: {}, columns: emptyRecord() }
    } else if (kind === 'field') readField(read.components[name], member, typeNamed(type), bytes)
    else if (kind === 'resource') read.resources[name] = decodeData(bytes)
    else if (kind === 'state') read.states[name] = decodeData(bytes)
    else if (kind === 'inbox') {
      read.inboxes[name] ??= emptyRecord()
      read.inboxes[name][member] = decodeData(bytes)
    }
  }
  return read
}

function readField(
  component: ComponentColumns | undefined,
  field: string,
  type: TypeInfo | undefined,
  bytes: Uint8Array,
): void {
  if (!component || !type || field === '__proto__') corrupt('a field has no component, or no known type')
  const count = sizeOfRanges(component.ranges)
  let values: Column
  if (type.array) {
    values = viewOf(type.array, bytes)
    if (values.length !== count) corrupt(`field "${field}" has the wrong number of values`)
  } else {
    const items = new ByteReader(bytes)
    values = Array.from({ length: count }, () => decodeData(items.block()))
    items.end()
  }
  component.types[field] = type.name
  component.columns[field] = (member) => readCell(type, values, member)
}
