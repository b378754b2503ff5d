import { SLOT_MASK } from '../entity/entity'
import { Members } from '../query/members'
import type { Space } from '../query/space'
import { Links } from '../relation/links'
import { ARRAYS, type Column, ENTITY, OBJECT, readCell, STRING, writeCell } from './columns'
import type { Layout, Row } from './layout'

/** One component's data in one world. */
export class Store {
  readonly name: string
  readonly members: Members
  readonly columns: Column[]
  /** The columns by field name, as users get them. */
  readonly byName: Readonly<Record<string, Column>>
  readonly links: Links[] = []
  readonly holdsReferences: boolean
  /** Whether a row needs more than copying: it has relations to check or defaults to create. */
  readonly intricate: boolean
  /** One set for each `world.changed` that watches this component. */
  marks: readonly Members[] = []
  /** The slots that must not be blended, once the component is interpolated. */
  jumped: Members | undefined = undefined
  addHooks = 0
  removeHooks = 0
  /** The last call that named this component, to spot one named twice. */
  lastCall = 0

  constructor(
    readonly layout: Layout,
    /** Where bitECS records membership: `masks[slot] & flag`. */
    readonly masks: Int32Array,
    readonly flag: number,
    space: Space,
  ) {
    const { kinds, names, fields } = layout
    this.name = layout.name
    this.members = new Members(space)
    this.columns = kinds.map((kind) => (kind < STRING ? new ARRAYS[kind](space.length) : []))
    this.byName = Object.freeze(Object.fromEntries(names.map((name, i) => [name, this.columns[i]])))
    kinds.forEach((kind, field) => {
      if (kind === ENTITY) this.links.push(new Links(this, field, space.length))
    })
    this.holdsReferences = kinds.some((kind) => kind >= STRING)
    this.intricate = this.links.length > 0 || fields.some((field) => field.create)
  }

  write(slot: number, row: Row): void {
    const { columns, links } = this
    const { kinds } = this.layout
    for (let i = 0; i < kinds.length; i++) writeCell(kinds[i], columns[i], slot, row[i])
    for (let i = 0; i < links.length; i++) links[i].point(slot, (row[links[i].field] as number) & SLOT_MASK)
  }

  cell(field: number, slot: number): unknown {
    return readCell(this.layout.kinds[field], this.columns[field], slot)
  }

  row(slot: number): unknown[] {
    return this.columns.map((_, field) => this.cell(field, slot))
  }

  values(slot: number): Record<string, unknown> {
    const { names } = this.layout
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
    this.layout.kinds.forEach((kind, field) => {
      if (kind >= STRING) this.columns[field][slot] = kind === OBJECT ? undefined : ''
    })
  }
}
