import { toEntity } from '../slots/entity'
import { lowestBit } from '../slots/ranges'
import { createCopies, type RecordCopy } from './copies'
import { makeRecords, readRecords, showShape, storeRecords } from './plain-records'
import type { EachCallback, Loop, LoopMaker, Visit } from './visit'

/** The loops that need no generated code. */
export const plainLoops: LoopMaker = (visit) => {
  for (const { store } of visit.records) showShape(store)
  const loop =
    (checkNames: boolean): Loop =>
    (callback, start, end, words) =>
      runLoop(visit, checkNames, callback, start, end, words)
  const rest = loop(false)
  return { first: loop(true), range: rest, scattered: rest }
}

/** No closure, so that V8 compiles in the functions that it calls. */
function runLoop(
  visit: Visit,
  checkNames: boolean,
  callback: EachCallback,
  start: number,
  end: number,
  words: Int32Array | undefined,
): number {
  const { generations } = visit
  // Made for each batch, because putting a new object into an old one costs a call to the garbage collector.
  const copies = createCopies(visit.records, visit.undoable)
  const [first, second, third] = copies
  const count = copies.length
  let written = 0
  for (let at = start | 0, word = 0; at < end || word !== 0; ) {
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
    if (visit.recheck === true && !visit.stillMatches(slot)) continue
    visit.slot = slot
    makeRecords(first, slot)
    const entity = toEntity(generations[slot], slot)
    // Spreading is slow.
    if (count === 0) callback(entity)
    else if (count === 1) callback(first.record, entity)
    else if (count === 2) callback(first.record, second.record, entity)
    else if (count === 3) callback(first.record, second.record, third.record, entity)
    else callback(...copies.map(recordOf), entity)
    if (checkNames === true) visit.checkNames(copies.map(recordOf))
    const stored = visit.alert === true ? -1 : storeRecords(first, slot)
    if (stored >= 0) written |= stored
    else {
      readRecords(first)
      visit.writeBack(first?.fields)
    }
  }
  return written
}

const recordOf = ({ record }: RecordCopy) => record
