import type { Entities } from '../entity/entities'
import { fail } from '../errors/core-error'
import type { Column } from '../format/cells'
import { fits, type TypeInfo } from '../format/field-types'
import type { Insertion } from '../mutation/insertion'
import type { Structure } from '../mutation/structure'
import type { RecordTerm } from '../query/queries'
import type { Selection } from '../query/selection'
import type { SlotSet, SlotWatcher } from '../slots/slot-set'
import type { Store } from '../store/store'

/** Tells a visit that a slot is about to join or leave one set. */
class Watcher implements SlotWatcher {
  constructor(
    private readonly visit: Visit,
    readonly set: SlotSet,
    /** A bit for each record that comes from this set. */
    private readonly records: number,
  ) {}

  touch(slot: number): void {
    if (slot === this.visit.slot) this.visit.removed |= this.records
    else if (slot > this.visit.slot) this.visit.changingAhead(slot)
  }
}

/**
 * One run of `each`: where it is, what the callback has done to the world meanwhile, and the general way to store an
 * entity's records. Values are numbered through all records, field by field.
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
  readonly columns: Column[]
  readonly generations: Int32Array
  /** The generation that slots ahead had. Only outside a system can a slot pass to another entity during a loop. */
  private listed: Map<number, number> | undefined = undefined
  private readonly watchers: Watcher[]
  private readonly fields: { store: Store; field: number; type: TypeInfo; bit: number; readOnly: boolean }[]
  private readonly changed: number[] = []

  constructor(
    readonly records: readonly RecordTerm[],
    private readonly selection: Selection,
    private readonly entities: Entities,
    private readonly insertion: Insertion,
    private readonly structure: Structure,
  ) {
    this.columns = records.flatMap(({ store }) => store.columns)
    this.fields = records.flatMap(({ store, readOnly }, r) =>
      store.layout.types.map((type, field) => ({ store, field, type, bit: 1 << r, readOnly })),
    )
    this.generations = entities.generations
    const sets = new Set([...selection.terms, entities.alive, ...records.map(({ store }) => store.members)])
    const recordsIn = (set: SlotSet) =>
      records.reduce((bits, { store }, r) => bits | (store.members === set ? 1 << r : 0), 0)
    this.watchers = Array.from(sets, (set) => new Watcher(this, set, recordsIn(set)))
  }

  begin(undoable: boolean): void {
    this.active = true
    this.undoable = undoable
    this.slot = this.removed = 0
    this.recheck = false
    this.listed = undefined
    for (const watcher of this.watchers) watcher.set.watchers.push(watcher)
  }

  end(): void {
    this.active = false
    for (const watcher of this.watchers) watcher.set.unwatch(watcher)
  }

  changingAhead(slot: number): void {
    const { entities } = this
    // A newcomer is not in the list, and one that no longer matches has been noted.
    if (!this.selection.matches(slot)) return
    this.recheck = true
    if (entities.space.systemRunId !== 0) return
    this.listed ??= new Map()
    if (!this.listed.has(slot)) this.listed.set(slot, Math.abs(entities.generations[slot]))
  }

  stillMatches(slot: number): boolean {
    const generation = this.generations[slot]
    return this.selection.matches(slot) && (this.listed?.get(slot) ?? generation) === generation
  }

  markChanged(store: Store): void {
    this.structure.touch(store, this.slot)
  }

  /** Refuses a field that a record was given and its component lacks. */
  checkNames(records: readonly (object | undefined)[]): void {
    for (let r = 0; r < records.length; r++) for (const name in records[r]) this.records[r].store.layout.indexOf(name)
  }

  /** Stores the values that the callback changed: all of them, or if one is bad, none. */
  writeBack(before: readonly unknown[], after: readonly unknown[]): void {
    const { removed, slot } = this
    this.removed = 0
    const { fields, changed } = this
    let count = 0
    for (let i = 0; i < fields.length; i++) {
      const value = after[i]
      const { store, field, type, bit, readOnly } = fields[i]
      if (isSame(type, value, before[i]) || removed & bit) continue
      if (readOnly) refuseWrite(store, field)
      if (type.holds === 'entity' || !fits(type, value)) this.insertion.checkValue(store, field, slot, value)
      changed[count++] = i
    }
    for (let n = 0; n < count; n++) this.write(changed[n], after[changed[n]])
  }

  /** Stores one value that has been checked. */
  write(index: number, value: unknown): void {
    const { store, field } = this.fields[index]
    this.structure.update(store, field, this.slot, value)
  }
}

/** `Object.is`, without its call. An integer column has no −0. */
export function isSame(type: TypeInfo, value: unknown, old: unknown): boolean {
  if (value !== old) return Number.isNaN(old) && Number.isNaN(value)
  return value !== 0 || type.holds === 'integer' || 1 / value === 1 / (old as number)
}

function refuseWrite({ name, layout }: Store, field: number): never {
  fail(
    'invalid-argument',
    `${name}.${layout.names[field]} was written, but the query has read(${name}). Write ${name} there.`,
  )
}

export type EachCallback = (...args: unknown[]) => void

export type Loop = (callback: EachCallback, start: number, end: number, list?: readonly number[]) => void

export interface Loops {
  /** `range`, for the first entity. It also looks for misspelt fields, which would cost the rest their speed. */
  readonly first: Loop
  /** Visits the slots from `start` up to `end`. */
  readonly range: Loop
  /** Visits the slots at those places in a list. */
  readonly list: Loop
}

/** Gives loops that close over one visit's columns. While there is one world, V8 then compiles them in as constants. */
export type LoopMaker = (visit: Visit) => Loops
