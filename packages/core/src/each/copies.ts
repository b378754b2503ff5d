import type { Nesting } from '../component/nesting'
import type { Column } from '../format/cells'
import type { TypeInfo } from '../format/field-types'
import type { RecordTerm } from '../query/queries'
import type { SlotSet } from '../slots/slot-set'
import type { Store } from '../store/store'

// What a loop keeps of the entity that it is at. These are linked lists, because indexing arrays of names, types,
// columns and values takes the plain loops longer than all else that they do.

export interface FieldCopy {
  readonly store: Store
  readonly field: number
  readonly name: string
  /** Its property: in the record, or in the record's field `vector`. */
  readonly key: string
  readonly vector: string | undefined
  readonly type: TypeInfo
  readonly column: Column
  /** Its record's bit. */
  readonly bit: number
  readonly readOnly: boolean
  /** Whether a write is more than a store: a slot to stamp, an index to keep, or a step that may be undone. */
  readonly noted: boolean
  /** Whether a new value that fits its type can go straight into the column. */
  readonly direct: boolean
  /** For a number, the case that its name has in the plain loops' switches. Otherwise, or if none was left, −1. */
  readonly place: number
  /** Its column, if that holds `f32`s. */
  readonly f32: Float32Array | undefined
  readonly integer: boolean
  /** The next of its record. */
  readonly sibling: FieldCopy | undefined
  /** It runs on through the records that follow. */
  readonly next: FieldCopy | undefined
  /** Stands in for `before` where there is a place, so that it needs no box. */
  number: number
  before: unknown
  after: unknown
  nextChanged: FieldCopy | undefined
}

export interface RecordCopy {
  readonly fields: FieldCopy
  /** For an optional record, the slots that have one. */
  readonly members: SlotSet | undefined
  readonly nesting: Nesting | undefined
  readonly hasArrays: boolean
  readonly next: RecordCopy | undefined
  record: Record<string, unknown> | undefined
}

export function createCopies(terms: readonly RecordTerm[], noteAll: boolean): RecordCopy[] {
  const copies: RecordCopy[] = []
  let next: FieldCopy | undefined
  for (let r = terms.length - 1; r >= 0; r--) {
    const { store, readOnly, optional } = terms[r]
    const { keys, names, types, nesting } = store.layout
    const noted = noteAll || store.changes.written !== undefined || store.links.length > 0
    for (let field = names.length - 1; field >= 0; field--) {
      const part = nesting?.scalars[field]
      const key = part?.axis ?? names[field]
      next = {
        store,
        field,
        name: names[field],
        key,
        vector: part?.axis && keys[part.owner],
        type: types[field],
        column: store.columns[field],
        bit: 1 << r,
        readOnly,
        noted,
        direct: !noted && !readOnly && types[field].holds !== 'choice',
        place: nesting?.hasArrays ? -1 : placeOf(key, types[field]),
        f32: types[field].array === Float32Array ? (store.columns[field] as Float32Array) : undefined,
        integer: types[field].holds === 'integer',
        sibling: field === names.length - 1 ? undefined : next,
        next,
        number: 0.5,
        before: undefined,
        after: undefined,
        nextChanged: undefined,
      }
    }
    copies.push({
      fields: next as FieldCopy,
      next: copies.at(-1),
      members: optional ? store.members : undefined,
      nesting,
      hasArrays: nesting?.hasArrays === true,
      record: undefined,
    })
  }
  return copies.reverse()
}

const PLACES = 32
const placed: string[] = []

function placeOf(name: string, { holds }: TypeInfo): number {
  if (holds !== 'float' && holds !== 'integer') return -1
  if (placed.length < PLACES && !placed.includes(name)) placed.push(name)
  return placed.indexOf(name)
}
