import { readCell, writeCell } from '../format/cells'
import { fits, Site } from '../format/field-types'
import { plainClass } from '../store/plain-class'
import type { Store } from '../store/store'
import type { FieldCopy, RecordCopy } from './copies'
import { isSame } from './visit'

// The records of a loop that has no generated code. V8 makes `record[name]` fast only at a place in the code that has seen
// a single name, so each numeric field's name has a case of its own in the two switches below. They are alike on purpose,
// and in place: a call for each field would take twice as long.

const PlainRecord = /* @__PURE__ */ plainClass<unknown>()
const NO_VECTOR = {}

/** Shows V8 which fields hold fractions, so that it can change those in place. */
export function showShape({ layout }: Store): void {
  const sample = new PlainRecord()
  for (const { name, spec, columns } of layout.declared) {
    const holds = spec.shape ? 'object' : layout.types[columns[0]].holds
    sample[name] = holds === 'float' ? 0.5 : holds === 'integer' ? 0 : ''
  }
}

/** Gives each copy a new record of the entity in a slot, or none if it lacks an optional one. */
export function makeRecords(first: RecordCopy | undefined, slot: number): void {
  for (let at = first; at !== undefined; at = at.next) {
    if (at.members !== undefined && !at.members.has(slot)) {
      at.record = undefined
      continue
    }
    const record = new PlainRecord()
    at.record = record
    if (at.hasArrays === true) {
      at.nesting?.record(rowOf(at, slot), record)
      continue
    }
    let r = record
    for (let copy: FieldCopy | undefined = at.fields; copy !== undefined; copy = copy.sibling) {
      const { key: n, vector } = copy
      if (vector === undefined) r = record
      else if (n === 'x') r = record[vector] = new PlainRecord()
      if (copy.place < 0) {
        r[n] = copy.before = readCell(copy.type, copy.column, slot)
        continue
      }
      const v = copy.f32 !== undefined ? copy.f32[slot] : readNumber(copy, slot)
      copy.number = v
      // biome-ignore format: a line each would say no more
      switch (copy.place) {
        case 0: r[n] = v; break; case 1: r[n] = v; break; case 2: r[n] = v; break; case 3: r[n] = v; break;
        case 4: r[n] = v; break; case 5: r[n] = v; break; case 6: r[n] = v; break; case 7: r[n] = v; break;
        case 8: r[n] = v; break; case 9: r[n] = v; break; case 10: r[n] = v; break; case 11: r[n] = v; break;
        case 12: r[n] = v; break; case 13: r[n] = v; break; case 14: r[n] = v; break; case 15: r[n] = v; break;
        case 16: r[n] = v; break; case 17: r[n] = v; break; case 18: r[n] = v; break; case 19: r[n] = v; break;
        case 20: r[n] = v; break; case 21: r[n] = v; break; case 22: r[n] = v; break; case 23: r[n] = v; break;
        case 24: r[n] = v; break; case 25: r[n] = v; break; case 26: r[n] = v; break; case 27: r[n] = v; break;
        case 28: r[n] = v; break; case 29: r[n] = v; break; case 30: r[n] = v; break; case 31: r[n] = v; break;
      }
    }
  }
}

/** The usual case in one pass. Gives a bit for each record that it stored, or else −1, with the columns as they were. */
export function storeRecords(first: RecordCopy | undefined, slot: number): number {
  let stored = 0
  for (let at = first; at !== undefined; at = at.next) {
    const { record } = at
    if (record === undefined) continue
    if (at.hasArrays === true) return putBack(first, stored, slot)
    let r = record
    for (let copy: FieldCopy | undefined = at.fields; copy !== undefined; copy = copy.sibling) {
      const { key: n, vector } = copy
      if (vector === undefined) r = record
      else if (n === 'x') r = (record[vector] ?? NO_VECTOR) as typeof record
      if (copy.place < 0) {
        const { type } = copy
        const value = r[n]
        if (isSame(type, value, copy.before)) continue
        if (!copy.direct || !fits(type, value)) return putBack(first, stored, slot)
        writeCell(type, copy.column, slot, value)
        stored |= copy.bit
        continue
      }
      let v: unknown
      // biome-ignore format: as above
      switch (copy.place) {
        case 0: v = r[n]; break; case 1: v = r[n]; break; case 2: v = r[n]; break; case 3: v = r[n]; break;
        case 4: v = r[n]; break; case 5: v = r[n]; break; case 6: v = r[n]; break; case 7: v = r[n]; break;
        case 8: v = r[n]; break; case 9: v = r[n]; break; case 10: v = r[n]; break; case 11: v = r[n]; break;
        case 12: v = r[n]; break; case 13: v = r[n]; break; case 14: v = r[n]; break; case 15: v = r[n]; break;
        case 16: v = r[n]; break; case 17: v = r[n]; break; case 18: v = r[n]; break; case 19: v = r[n]; break;
        case 20: v = r[n]; break; case 21: v = r[n]; break; case 22: v = r[n]; break; case 23: v = r[n]; break;
        case 24: v = r[n]; break; case 25: v = r[n]; break; case 26: v = r[n]; break; case 27: v = r[n]; break;
        case 28: v = r[n]; break; case 29: v = r[n]; break; case 30: v = r[n]; break; default: v = r[n]
      }
      if (typeof v !== 'number') return putBack(first, stored, slot)
      const old = copy.number
      if (v === old ? v !== 0 || 1 / v === 1 / old : Number.isNaN(v) && Number.isNaN(old)) continue
      if (copy.direct === false) return putBack(first, stored, slot)
      if (copy.f32 !== undefined) copy.f32[slot] = v
      else if (!writeNumber(copy, slot, v)) return putBack(first, stored, slot)
      stored |= copy.bit
    }
  }
  return stored
}

// As in `cells.ts`, each of the accesses below sees few enough kinds of array.

function readNumber({ type, column }: FieldCopy, slot: number): number {
  return (type.site === Site.Wide ? column[slot] : column[slot]) as number
}

/** Tells whether the value fits. */
function writeNumber({ type, column, integer }: FieldCopy, slot: number, value: number): boolean {
  if (integer === true && !(Math.floor(value) === value && value >= type.min && value <= type.max)) return false
  if (type.site === Site.Wide) column[slot] = value
  else column[slot] = value
  return true
}

/** Fills in `before` and `after`, for `Visit.writeBack`. */
export function readRecords(first: RecordCopy | undefined): void {
  for (let at = first; at !== undefined; at = at.next) {
    const { record } = at
    const row = record && at.nesting?.rowOf(record)
    for (let copy: FieldCopy | undefined = at.fields, i = 0; copy !== undefined; copy = copy.sibling, i++) {
      copy.before = oldValue(copy)
      copy.after = row ? row[i] : record ? record[copy.name] : copy.before
    }
  }
}

const oldValue = (copy: FieldCopy) => (copy.place < 0 ? copy.before : copy.number)

function rowOf({ fields }: RecordCopy, slot: number): unknown[] {
  const row: unknown[] = []
  for (let copy: FieldCopy | undefined = fields; copy !== undefined; copy = copy.sibling) {
    copy.before = readCell(copy.type, copy.column, slot)
    row.push(copy.before)
  }
  return row
}

function putBack(first: RecordCopy | undefined, stored: number, slot: number): number {
  for (let copy = first?.fields; copy !== undefined; copy = copy.next)
    if (stored & copy.bit && copy.direct) writeCell(copy.type, copy.column, slot, oldValue(copy))
  return -1
}
