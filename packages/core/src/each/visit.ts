import type { Entities } from '../entity/entities'
import { fail } from '../errors/core-error'
import { type Column, readCell, writeCell } from '../format/cells'
import { fits, type TypeInfo } from '../format/field-types'
import type { Structure } from '../mutation/structure'
import type { Values } from '../mutation/values'
import type { RecordTerm } from '../query/queries'
import type { Selection } from '../query/selection'
import { NO_ENTITY } from '../slots/entity'
import type { SlotSet, SlotWatcher } from '../slots/slot-set'
import { Block } from '../slots/slot-space'
import type { Store } from '../store/store'
import { createCopies, type FieldCopy } from './copies'

/** Tells a visit that a slot is about to join or leave one set. */
class Watcher implements SlotWatcher {
  constructor(
    private readonly visit: Visit,
    readonly set: SlotSet,
    /** A bit for each record that comes from this set. */
    private readonly records: number,
  ) {}

  touch(slot: number): void {
    const { visit } = this
    if (slot > visit.slot) visit.changingAhead(slot)
    else if (slot === visit.slot && this.records !== 0) {
      visit.removed |= this.records
      visit.alert = true
    }
  }

  written(): void {
    this.visit.disturb(true)
  }

  flush(): void {
    this.visit.stamp(this.records)
  }
}

/**
 * One run of `each`: where it is, what the callback has done to the world meanwhile, and the general way to store an
 * entity's records.
 */
export class Visit {
  active = false
  slot = 0
  /** A bit for each record whose component has left the entity during its callback, even if it has come back. */
  removed = 0
  /** Whether an entity that is still to come may have stopped matching. */
  recheck = false
  /** Whether it runs in a hook, where each write must be noted so that it can be undone. */
  undoable = false
  /** Whether it runs in a frame, with a record that a frame may not write. */
  private guarded = false
  /** Whether each change must go through `writeBack`: it is guarded, or `outdated`. */
  careful = false
  /** Whether something else may have written one of its components in this batch. Only then does the loop look for a clash. */
  private disturbed = false
  /** `disturbed`, or something is `removed`: all that a loop need look at after the usual callback. */
  alert = false
  /** A bit for each record that `writeBack` has stored, in this batch. */
  written = 0
  /** The first and last slot of the batch under way. Stamping a batch as a whole keeps that work out of the loop. */
  private first = 0
  private last = -1
  private begunAt = 0
  private readonly madeFor: number
  private readonly writable: Store[]
  readonly columns: Column[]
  readonly generations: Int32Array
  /** The generation that slots ahead had. Only outside a system can a slot pass to another entity during a loop. */
  private listed: Map<number, number> | undefined = undefined
  private readonly watchers: Watcher[]
  private readonly firstCopy: FieldCopy | undefined

  constructor(
    readonly records: readonly RecordTerm[],
    private readonly selection: Selection,
    private readonly entities: Entities,
    private readonly values: Values,
    private readonly structure: Structure,
  ) {
    this.writable = records.flatMap(({ store, readOnly }) => (readOnly ? [] : store))
    this.columns = records.flatMap(({ store }) => store.columns)
    this.firstCopy = createCopies(records, true)[0]?.fields
    this.madeFor = this.version()
    this.generations = entities.generations
    const sets = new Set([...selection.terms, ...records.map(({ store }) => store.members)])
    const recordsIn = (set: SlotSet) =>
      records.reduce((bits, { store }, r) => bits | (store.members === set ? 1 << r : 0), 0)
    this.watchers = Array.from(sets, (set) => new Watcher(this, set, recordsIn(set)))
  }

  /** Whether its loops must be made anew: there are more fields, or a component that it writes is now tracked or lent. */
  get outdated(): boolean {
    return this.madeFor !== this.version()
  }

  /** A sum will do, since none of these is ever taken back. */
  private version(): number {
    const { writable } = this
    let sum = this.entities.space.shapeCounter
    for (let i = 0; i < writable.length; i++) {
      const { written, lent } = writable[i].changes
      sum += (written === undefined ? 0 : 1) + (lent ? 1 : 0)
    }
    return sum
  }

  begin(undoable: boolean, drawing: boolean): void {
    this.guarded = drawing && this.writable.some(isSaved)
    this.active = true
    this.undoable = undoable
    this.slot = this.removed = 0
    this.recheck = false
    this.listed = undefined
    this.begunAt = this.entities.space.time()
    for (const watcher of this.watchers) watcher.set.addWatcher(watcher)
  }

  runBatch(loop: Loop, callback: EachCallback, start: number, end: number, words?: Int32Array): void {
    this.first = words === undefined ? start : words[start] << 5
    this.last = words === undefined ? end - 1 : words[end - 2] << 5
    this.disturb(this.writable.some(isHandedOut))
    const written = loop(callback, start, end, words) | this.written
    if (written !== 0) this.stamp(written)
    this.written = 0
    this.last = -1
  }

  disturb(byWrite: boolean): void {
    this.careful = this.guarded || this.outdated
    this.disturbed = byWrite || this.careful
    this.alert = this.disturbed || this.removed !== 0
  }

  takeRemoved(): number {
    const { removed } = this
    this.removed = 0
    this.alert = this.disturbed
    return removed
  }

  /** Stamps the blocks of the batch under way, for these of its records. */
  stamp(records: number): void {
    for (let r = 0; r < this.records.length; r++) {
      const { store, readOnly } = this.records[r]
      if (readOnly || (records & (1 << r)) === 0) continue
      for (let block = this.first >> Block.Shift; block <= this.last >> Block.Shift; block++) {
        if (this.selection.hadMatchIn(block, this.begunAt)) store.changes.stampBlock(block)
      }
    }
  }

  end(): void {
    // A batch is still open after a throw.
    if (this.last >= 0) this.stamp(-1)
    this.last = -1
    this.active = false
    for (const watcher of this.watchers) watcher.set.unwatch(watcher)
  }

  changingAhead(slot: number): void {
    const { entities } = this
    // A newcomer is not in the list, and one that a refresh has dropped since has been noted.
    if (!this.selection.has(slot)) return
    this.recheck = true
    if (entities.space.systemRunId !== 0) return
    this.listed ??= new Map()
    if (!this.listed.has(slot)) this.listed.set(slot, Math.abs(entities.generations[slot]))
  }

  stillMatches(slot: number): boolean {
    const generation = this.generations[slot]
    return this.selection.matches(slot) && (this.listed?.get(slot) ?? generation) === generation
  }

  /** Refuses a field that a record was given and its component lacks. */
  checkNames(records: readonly (Record<string, unknown> | undefined)[]): void {
    for (let r = 0; r < records.length; r++) {
      const [record, { layout }] = [records[r], this.records[r].store]
      for (const name in record) layout.indexOf(name)
      if (record) layout.nesting?.checkRecord(record)
    }
  }

  /** `writeBack`, given the values of all fields in order. */
  writeValues(before: readonly unknown[], after: readonly unknown[]): void {
    for (let copy = this.firstCopy, i = 0; copy !== undefined; copy = copy.next, i++) {
      copy.before = before[i]
      copy.after = after[i]
    }
    this.writeBack(this.firstCopy)
  }

  /** Stores the values that the callback changed: all of them, or if one is bad, none. */
  writeBack(first: FieldCopy | undefined): void {
    const { slot } = this
    const removed = this.takeRemoved()
    let changed: FieldCopy | undefined
    let last: FieldCopy | undefined
    for (let copy = first; copy !== undefined; copy = copy.next) {
      const { type, after } = copy
      if (isSame(type, after, copy.before) || (removed & copy.bit) !== 0) continue
      if (copy.readOnly) refuseWrite(copy)
      if (this.guarded) this.values.checkMayWrite(copy.store, copy.field)
      const now = readCell(type, copy.column, slot)
      // The world clears a field whose target dies. That is nobody's write, so the record may name the next target.
      const cleared = type.holds === 'entity' && now === NO_ENTITY && !this.values.mayPointAt(copy.before as number)
      if (!cleared && !isSame(type, now, copy.before)) refuseConflict(copy, this.entities.entityAt(slot))
      if (type.holds === 'entity' || !fits(type, after)) this.values.checkValue(copy.store, copy.field, slot, after)
      if (last === undefined) changed = copy
      else last.nextChanged = copy
      last = copy
      last.nextChanged = undefined
    }
    for (; changed !== undefined; changed = changed.nextChanged) {
      if (this.guarded && !changed.store.layout.transient) {
        this.values.writeTransient(changed.store, changed.field, slot, changed.after)
      } else if (changed.noted || this.careful) this.structure.update(changed.store, changed.field, slot, changed.after)
      else {
        writeCell(changed.type, changed.column, slot, changed.after)
        this.written |= changed.bit
      }
    }
  }
}

/** `Object.is`, without its call. An integer column has no −0. */
export function isSame(type: TypeInfo, value: unknown, old: unknown): boolean {
  if (value !== old) return Number.isNaN(old) && Number.isNaN(value)
  return value !== 0 || type.holds === 'integer' || 1 / value === 1 / (old as number)
}

function refuseWrite({ store: { name }, name: field }: FieldCopy): never {
  fail('invalid-argument', `${name}.${field} was written, but the query has read(${name}). Write ${name} there.`)
}

function refuseConflict({ store, name }: FieldCopy, entity: number): never {
  fail(
    'write-conflict',
    `${store.name}.${name} of entity ${entity} was changed in the record of each, and meanwhile by a set, a hook, another each or its column. One of the two would be lost. Change it in one way only, or emit an event to apply after the loop.`,
  )
}

const isHandedOut = ({ changes }: Store) => changes.handedOut
const isSaved = ({ layout }: Store) => !layout.transient

export type EachCallback = (...args: unknown[]) => void

/** Returns a bit for each record that it has stored by itself. */
export type Loop = (callback: EachCallback, start: number, end: number, words?: Int32Array) => number

export interface Loops {
  /** `range`, for the first entity. It also looks for misspelt fields, which would cost the rest their speed. */
  readonly first: Loop
  /** Visits the slots from `start` up to `end`. */
  readonly range: Loop
  /** Visits the slots of `words`, which holds pairs as `Matches.words` gives them, from `start` up to `end`. */
  readonly scattered: Loop
}

/** Gives loops that close over one visit's columns. While there is one world, V8 then compiles them in as constants. */
export type LoopMaker = (visit: Visit) => Loops
