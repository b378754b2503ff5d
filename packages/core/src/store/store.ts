import type { BitecsRecord, Membership } from '../bitecs/record'
import type { Layout, Row } from '../component/layout'
import type { Part } from '../component/prefab'
import { ALWAYS_DENSE, blankOf, type Column, readCell, writeCell } from '../format/cells'
import type { TypeInfo } from '../format/field-types'
import { type Entity, Handle } from '../slots/entity'
import { SlotSet } from '../slots/slot-set'
import type { SlotSpace } from '../slots/slot-space'
import { ChangeRecord } from './change-record'
import type { RecordClass } from './generated-code'
import { plainClass } from './plain-class'
import { ReverseIndex } from './reverse-index'

/** A component is rare if fewer than one slot in this many has it. */
const RARE = 16

/** V8 folds a column into a loop only while no object of the same hidden class has had that property written. */
const NamedColumns = /* @__PURE__ */ plainClass<unknown>()

/** One entity field in one world. */
export interface EntityField {
  readonly store: Store
  readonly field: number
  readonly index: ReverseIndex
  readonly sortKey: string
}

/** Generated code for one component. `spawn`, `add` and `remove` do only the usual case, and else give 0 or false. */
export interface Accessors {
  readonly layout: Layout
  /** Nothing, if the entity is dead or lacks the component. */
  get(entity: Entity, store: Store): Record<string, unknown> | undefined
  set(entity: Entity, store: Store, values: unknown): void
  /** Gives the component to a slot that lacks it. */
  attach(store: Store, slot: number, row: Row): void
  spawn(part: Part): number
  add(entity: Entity, part: Part): boolean
  remove(entity: Entity): boolean
}

/** The columns as a linked list, which V8 walks with fewer checks than it indexes an array of types and one of columns. */
interface ColumnLink {
  readonly type: TypeInfo
  readonly column: Column
  readonly next: ColumnLink | undefined
}

/** One component's data in one world. */
export class Store {
  readonly name: string
  readonly members: SlotSet
  readonly changes: ChangeRecord
  readonly membership: Membership
  readonly columns: Column[]
  /** The columns by field name, as users get them. */
  readonly byName: Readonly<Record<string, unknown>>
  readonly links: EntityField[] = []
  readonly hookCounts = { addHooks: 0, removeHooks: 0 }
  readonly holdsReferences: boolean
  /** References or links, which a slot must let go of when it leaves. */
  readonly holdsAnything: boolean
  /** The last layout to be used whose rows are in the order of the columns. A reloaded module brings another. */
  latest: Layout
  /** How many slots have it. Kept only if it holds references. */
  size = 0
  /** Generated once it has been used often enough without them. */
  accessors: Accessors | undefined = undefined
  plainUses = 0
  /** The class of its generated records, which `get` gives even before it is generated. */
  Record: RecordClass | undefined = undefined
  private readonly firstColumn: ColumnLink | undefined

  constructor(
    readonly layout: Layout,
    space: SlotSpace,
    record: BitecsRecord,
    /** Its first columns, if it has them already. */
    kept: readonly Column[] = [],
  ) {
    const { types, names } = layout
    this.name = layout.name
    this.members = new SlotSet(space)
    this.columns = types.map(({ array }, i) => kept[i] ?? (array ? space.fieldColumn(array) : []))
    this.changes = new ChangeRecord(layout, this.members, this.columns, space)
    this.firstColumn = types.reduceRight<ColumnLink | undefined>(
      (next, type, i) => ({ type, column: this.columns[i], next }),
      undefined,
    )
    // After the columns, for which there may be no memory.
    this.membership = record.register(layout.component)
    this.byName = layout.byName(new NamedColumns(), this.columns)
    types.forEach(({ holds }, field) => {
      if (holds === 'entity')
        this.links.push({
          store: this,
          field,
          index: new ReverseIndex(space),
          sortKey: `${this.name}\0${names[field]}`,
        })
    })
    this.holdsReferences = types.some(({ array }) => !array)
    this.holdsAnything = this.holdsReferences || this.links.length !== 0
    this.latest = layout
  }

  write(slot: number, row: Row): void {
    for (let at = this.firstColumn, i = 0; at !== undefined; at = at.next) writeCell(at.type, at.column, slot, row[i++])
    if (this.links.length !== 0) this.point(slot, row)
  }

  private point(slot: number, row: Row): void {
    for (const { index, field } of this.links) index.point(slot, (row[field] as number) & Handle.SlotMask)
  }

  writeField(field: number, slot: number, value: unknown): void {
    const { links } = this
    writeCell(this.layout.types[field], this.columns[field], slot, value)
    for (let i = 0; i < links.length; i++) {
      if (links[i].field === field) links[i].index.point(slot, (value as number) & Handle.SlotMask)
    }
  }

  cell(field: number, slot: number): unknown {
    return readCell(this.layout.types[field], this.columns[field], slot)
  }

  row(slot: number): unknown[] {
    // A copy of the defaults can hold any value, where a new array would be converted at the first fraction.
    const row = this.layout.defaults.slice()
    for (let at = this.firstColumn, i = 0; at !== undefined; at = at.next) row[i++] = readCell(at.type, at.column, slot)
    return row
  }

  values(slot: number): Record<string, unknown> {
    const { names, nesting } = this.layout
    if (nesting !== undefined) return nesting.record(this.row(slot))
    const values: Record<string, unknown> = {}
    // A store site for each of the first few positions sees far fewer names than one site in a loop.
    if (names.length > 0) values[names[0]] = this.cell(0, slot)
    if (names.length > 1) values[names[1]] = this.cell(1, slot)
    for (let i = 2; i < names.length; i++) values[names[i]] = this.cell(i, slot)
    return values
  }

  /** Lets the garbage collector have the strings and objects of a slot that lost the component. */
  release(slot: number): void {
    if (this.members.has(slot)) return
    this.layout.types.forEach((type, field) => {
      if (type.array) return
      const column = this.columns[field]
      // A blank left behind in each slot that a rare component passes through would add up to a full column.
      if (slot >= ALWAYS_DENSE && this.size * RARE < column.length) delete column[slot]
      else column[slot] = blankOf(type)
    })
  }
}
