import { toEntity } from '../slots/entity'
import type { Store } from '../store/store'
import type { EachCallback, Loops, Visit } from './visit'

type Fields = Record<string, unknown>

/** The loops that need no generated code. */
export const plainLoops: Loops = {
  first: (visit, callback, start, end, list) => loop(visit, callback, start, end, list, true),
  rest: (visit, callback, start, end, list) => loop(visit, callback, start, end, list, false),
}

function loop(
  visit: Visit,
  callback: EachCallback,
  start: number,
  end: number,
  list: readonly number[] | undefined,
  checkNames: boolean,
): void {
  const { records, generations } = visit
  const before: unknown[] = visit.columns.map(() => undefined)
  const after = [...before]
  const given: (Fields | undefined)[] = records.map(() => undefined)
  for (let i = start; i < end; i++) {
    const slot = list ? list[i] : i
    if (visit.recheck && !visit.stillMatches(slot)) continue
    visit.slot = slot
    for (let r = 0, at = 0; r < records.length; at += records[r++].store.columns.length) {
      const { store, optional } = records[r]
      given[r] = optional && !store.members.has(slot) ? undefined : makeRecord(store, slot, before, at)
    }
    const entity = toEntity(generations[slot], slot)
    // Spreading would be a third of the cost.
    if (given.length === 1) callback(given[0], entity)
    else if (given.length === 2) callback(given[0], given[1], entity)
    else callback(...given, entity)
    if (checkNames) visit.checkNames(given)
    for (let r = 0, at = 0; r < records.length; at += records[r++].store.columns.length) {
      const { names } = records[r].store.layout
      const record = given[r]
      if (record) readRecord(record, names, after, at)
      else visit.removed |= 1 << r
    }
    visit.writeBack(before, after)
  }
}

// An access site for each of the first two positions sees far fewer names than one site in a loop.

function makeRecord(store: Store, slot: number, values: unknown[], at: number): Fields {
  const { names } = store.layout
  const record: Fields = {}
  record[names[0]] = values[at] = store.cell(0, slot)
  if (names.length > 1) record[names[1]] = values[at + 1] = store.cell(1, slot)
  for (let i = 2; i < names.length; i++) record[names[i]] = values[at + i] = store.cell(i, slot)
  return record
}

function readRecord(record: Fields, names: readonly string[], values: unknown[], at: number): void {
  values[at] = record[names[0]]
  if (names.length > 1) values[at + 1] = record[names[1]]
  for (let i = 2; i < names.length; i++) values[at + i] = record[names[i]]
}
