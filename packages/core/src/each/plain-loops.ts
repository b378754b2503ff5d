import { toEntity } from '../slots/entity'
import { lowestBit } from '../slots/ranges'
import { createCopies, type RecordCopy } from './copies'
import { makeRecords, readRecords, showShape, storeRecords } from './plain-records'
import type { Loop, LoopMaker } from './visit'

/** The loops that need no generated code. */
export const plainLoops: LoopMaker = (visit) => {
  const { records, generations } = visit
  for (const { store } of records) showShape(store)

  const loop =
    (checkNames: boolean): Loop =>
    (callback, start, end, words) => {
      // Made for each batch, because putting a new object into an old one costs a call to the garbage collector.
      const copies = createCopies(records, visit.undoable)
      const first = copies.at(0)
      const count = copies.length
      let written = 0
      for (let at = start, word = 0; at < end || word !== 0; ) {
        let slot = at
        if (words === undefined) at++
        else {
          if (word === 0) {
            word = words[at + 1]
            at += 2
          }
          slot = (words[at - 2] << 5) + lowestBit(word)
          word &= word - 1
        }
        if (visit.recheck && !visit.stillMatches(slot)) continue
        visit.slot = slot
        makeRecords(first, slot)
        const entity = toEntity(generations[slot], slot)
        // Spreading is slow.
        if (count === 0) callback(entity)
        else if (count === 1) callback(copies[0].record, entity)
        else if (count === 2) callback(copies[0].record, copies[1].record, entity)
        else if (count === 3) callback(copies[0].record, copies[1].record, copies[2].record, entity)
        else callback(...copies.map(recordOf), entity)
        if (checkNames) visit.checkNames(copies.map(recordOf))
        const stored = visit.alert ? -1 : storeRecords(first, slot)
        if (stored >= 0) written |= stored
        else {
          readRecords(first)
          visit.writeBack(first?.fields)
        }
      }
      return written
    }
  const rest = loop(false)
  return { first: loop(true), range: rest, scattered: rest }
}

const recordOf = ({ record }: RecordCopy) => record
