import { type Column, readCell } from '../format/cells'
import type { TypeInfo } from '../format/field-types'
import type { RecordTerm } from '../query/queries'
import { toEntity } from '../slots/entity'
import { plainClass } from '../store/plain-class'
import type { Loop, LoopMaker } from './visit'

type Fields = Record<string, unknown>

const PlainRecord = /* @__PURE__ */ plainClass<unknown>()

/** One record's share of the work, with all that it needs at hand. */
class RecordCopier {
  private readonly names: readonly string[]
  private readonly types: readonly TypeInfo[]
  private readonly columns: readonly Column[]

  constructor(
    private readonly term: RecordTerm,
    /** The number of its first value. */
    private readonly first: number,
  ) {
    const { layout, columns } = term.store
    this.names = layout.names
    this.types = layout.types
    this.columns = columns
    // Once a field has held text, V8 keeps a number there by reference, and does not box it anew on every read and write.
    const sample = new PlainRecord()
    for (const name of this.names) sample[name] = ''
  }

  // An access site for each of the first two positions sees far fewer names than one site in a loop.

  make(slot: number, values: unknown[]): Fields | undefined {
    const { names, types, columns, first, term } = this
    if (term.optional && !term.store.members.has(slot)) return undefined
    const record = new PlainRecord()
    record[names[0]] = values[first] = readCell(types[0], columns[0], slot)
    if (names.length > 1) record[names[1]] = values[first + 1] = readCell(types[1], columns[1], slot)
    for (let i = 2; i < names.length; i++) record[names[i]] = values[first + i] = readCell(types[i], columns[i], slot)
    return record
  }

  read(record: Fields | undefined, before: readonly unknown[], values: unknown[]): void {
    const { names, first } = this
    if (record === undefined) {
      for (let i = first; i < first + names.length; i++) values[i] = before[i]
      return
    }
    // `for…in` reads by position, however many kinds of record come this way.
    let i = 0
    for (const name in record) {
      if (name !== names[i]) break
      values[first + i++] = record[name]
    }
    for (; i < names.length; i++) values[first + i] = record[names[i]]
  }
}

/** The loops that need no generated code. */
export const plainLoops: LoopMaker = (visit) => {
  const { records, generations } = visit
  const before: unknown[] = []
  const copiers = records.map((term) => {
    const copier = new RecordCopier(term, before.length)
    before.push(...term.store.columns.map(() => undefined))
    return copier
  })
  const after = [...before]
  const given: (Fields | undefined)[] = records.map(() => undefined)

  const loop =
    (checkNames: boolean): Loop =>
    (callback, start, end, list) => {
      for (let i = start; i < end; i++) {
        const slot = list ? list[i] : i
        if (visit.recheck && !visit.stillMatches(slot)) continue
        visit.slot = slot
        for (let r = 0; r < copiers.length; r++) given[r] = copiers[r].make(slot, before)
        const entity = toEntity(generations[slot], slot)
        // Spreading is slow.
        if (given.length === 1) callback(given[0], entity)
        else if (given.length === 2) callback(given[0], given[1], entity)
        else callback(...given, entity)
        if (checkNames) visit.checkNames(given)
        for (let r = 0; r < copiers.length; r++) copiers[r].read(given[r], before, after)
        visit.writeBack(before, after)
      }
    }
  return { first: loop(true), rest: loop(false) }
}
