import { writeCell } from '../format/cells'
import { fits } from '../format/field-types'
import { toEntity } from '../slots/entity'
import { createCopies, type FieldCopy, makeRecord, prepareRecords, readRecord } from './record-copies'
import { isSame, type Loop, type LoopMaker, type Visit } from './visit'

/** The loops that need no generated code. */
export const plainLoops: LoopMaker = (visit) => {
  const { generations } = visit
  for (const { store } of visit.records) prepareRecords(store.layout.names)

  const loop =
    (checkNames: boolean): Loop =>
    (callback, start, end, list) => {
      // Made for each batch, because putting a new object into an old one costs a call to the garbage collector.
      const { records, fields } = createCopies(visit.records, visit.columns.length, visit.undoable)
      const count = records.length
      const first = records.at(0)
      const given = () => records.map(({ record }) => record)
      for (let at = start; at < end; at++) {
        const slot = list === undefined ? at : list[at]
        if (visit.recheck && !visit.stillMatches(slot)) continue
        visit.slot = slot
        for (let copy = first; copy !== undefined; copy = copy.next) copy.record = makeRecord(copy, slot)
        const entity = toEntity(generations[slot], slot)
        // Spreading is slow.
        if (count === 0) callback(entity)
        else if (count === 1) callback(records[0].record, entity)
        else if (count === 2) callback(records[0].record, records[1].record, entity)
        else if (count === 3) callback(records[0].record, records[1].record, records[2].record, entity)
        else callback(...given(), entity)
        if (checkNames) visit.checkNames(given())
        for (let copy = first; copy !== undefined; copy = copy.next) readRecord(copy)
        writeBack(visit, fields)
      }
    }
  const rest = loop(false)
  return { first: loop(true), range: rest, list: rest }
}

/** Stores the usual case, and leaves the rest to the visit. */
function writeBack(visit: Visit, fields: readonly FieldCopy[]): void {
  const { slot, removed } = visit
  let changed: FieldCopy | undefined
  for (let i = fields.length - 1; i >= 0; i--) {
    const field = fields[i]
    if (isSame(field.type, field.after, field.before)) continue
    if (removed !== 0 || !field.free || !fits(field.type, field.after)) {
      visit.writeBack(
        fields.map(({ before }) => before),
        fields.map(({ after }) => after),
      )
      return
    }
    field.nextChanged = changed
    changed = field
  }
  visit.removed = 0
  for (; changed !== undefined; changed = changed.nextChanged) {
    if (changed.watched) visit.write(changed.index, changed.after)
    else writeCell(changed.type, changed.column, slot, changed.after)
  }
}
