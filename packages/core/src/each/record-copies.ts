import { type Column, readCell } from '../format/cells'
import type { TypeInfo } from '../format/field-types'
import type { RecordTerm } from '../query/queries'
import type { SlotSet } from '../slots/slot-set'
import { plainClass } from '../store/plain-class'

// What the plain loops keep of the entity that they are at. These are linked lists, because indexing arrays of names,
// types, columns and values took longer than all else that the loops do.

type Fields = Record<string, unknown>

export interface FieldCopy {
  /** Its number among the values of all records. */
  readonly index: number
  readonly name: string
  readonly type: TypeInfo
  readonly column: Column
  /** Whether any value of its type may be stored without further checks. */
  readonly free: boolean
  /** Whether a write must be noted, as a change or so that it can be undone. */
  readonly watched: boolean
  /** The next field of the same record. */
  readonly next: FieldCopy | undefined
  before: unknown
  after: unknown
  nextChanged: FieldCopy | undefined
}

export interface RecordCopy {
  readonly first: FieldCopy
  /** For an optional record, the slots that have one. */
  readonly members: SlotSet | undefined
  readonly next: RecordCopy | undefined
  record: Fields | undefined
}

const PlainRecord = /* @__PURE__ */ plainClass<unknown>()

/** Once a field has held text, V8 keeps a number there by reference, and does not box it anew on every read and write. */
export function prepareRecords(names: readonly string[]): void {
  const sample = new PlainRecord()
  for (const name of names) sample[name] = ''
}

export function createCopies(terms: readonly RecordTerm[], count: number, undoable: boolean) {
  const records: RecordCopy[] = new Array(terms.length)
  const fields: FieldCopy[] = new Array(count)
  let index = count
  for (let r = terms.length - 1, next: RecordCopy | undefined; r >= 0; r--) {
    const { store, readOnly, optional } = terms[r]
    const { names, types } = store.layout
    for (let i = names.length - 1, next: FieldCopy | undefined; i >= 0; i--) {
      index--
      next = fields[index] = {
        index,
        name: names[i],
        type: types[i],
        column: store.columns[i],
        free: !readOnly && types[i].holds !== 'entity',
        watched: undoable || store.marks.length > 0,
        next,
        before: undefined,
        after: undefined,
        nextChanged: undefined,
      }
    }
    next = records[r] = { first: fields[index], members: optional ? store.members : undefined, next, record: undefined }
  }
  return { records, fields }
}

export function makeRecord({ first, members }: RecordCopy, slot: number): Fields | undefined {
  if (members !== undefined && !members.has(slot)) return undefined
  const record = new PlainRecord()
  // The first field has an access site of its own, so that each site sees fewer names.
  record[first.name] = first.before = readCell(first.type, first.column, slot)
  for (let field = first.next; field !== undefined; field = field.next) {
    record[field.name] = field.before = readCell(field.type, field.column, slot)
  }
  return record
}

export function readRecord({ first, record }: RecordCopy): void {
  let field: FieldCopy | undefined = first
  // `for…in` reads by position, however many kinds of record come this way.
  for (const name in record) {
    if (field === undefined || name !== field.name) break
    field.after = record[name]
    field = field.next
  }
  for (; field !== undefined; field = field.next) field.after = record === undefined ? field.before : record[field.name]
}
