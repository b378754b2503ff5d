import { show, suggest } from '../../../checks/src'
import { badArgument, checkName, differentShapes, duplicateName } from '../errors/arguments'
import { fail } from '../errors/core-error'
import { describeSaving } from '../format/codec'
import { copyFrom, madeAnew, takeFrom } from '../format/copies'
import { expectation, fits, type TypeInfo, typeNamed } from '../format/field-types'
import { dataKind } from '../format/plain-data'
import { type FieldSet, NO_FIELDS, withField } from './field-set'
import type { FieldSpec } from './fields'
import type { NestedSpec, Nesting } from './nesting'

export const BUCKETS = 512
let made = 0

/** One value for each column, in the order of the schema. */
export type Row = readonly unknown[]

/** The row that a value came in. A prefab's values are always copied. */
export interface Giver {
  readonly row: Row
  readonly inPrefab?: boolean
}

/** What a component gives when it is called with values. bitECS's `addComponent` reads `component` and `data`. */
interface ValuesPart {
  readonly layout: Layout
  readonly row: Row
  readonly given: FieldSet
  readonly component: object
  readonly data: Row
}

/** A generated `partOf`. It gives nothing for values that are no object, or that set no field. */
export type PartMaker = (values: unknown) => ValuesPart | undefined

/** One field as the schema has it. */
export interface Declared {
  readonly name: string
  readonly spec: FieldSpec
  /** Indexes into a row. */
  readonly columns: readonly number[]
}

/**
 * What a component is, in the form that worlds work with. It holds nothing of any world. A vector or an array is
 * flattened here: `keys` and `declared` follow the schema, and all else has one scalar field for each column.
 */
export class Layout {
  readonly keys: string[]
  readonly declared: Declared[]
  /** Absent if each field is one column. */
  readonly nesting: Nesting | undefined
  readonly names: string[]
  readonly fields: FieldSpec[]
  readonly types: TypeInfo[]
  readonly defaults: Row
  /** Its place in a world's lookup table. Layouts that are made in a row never share one. */
  readonly bucket = made++ % BUCKETS
  /** Whether a row needs more than copying: it has relations to check, or objects to make or copy. */
  readonly needsRowSetup: boolean
  readonly makesObjects: boolean
  /** The first object field that has no codec and is not transient, or −1. */
  readonly unsaveableField: number
  /** Gives the layout itself, even to one who holds it through a reactive store's proxy. */
  readonly unwrap = (): Layout => this
  /** Truly private, since a user may freeze a component and all that it holds. */
  #makePart: PartMaker | undefined = undefined

  constructor(
    readonly name: string,
    readonly transient: boolean,
    /** The user's handle, which is also what bitECS sees. */
    readonly component: object,
    schema: object,
  ) {
    if (typeof schema !== 'object' || !schema) badArgument(`The schema of ${name}`, 'an object', schema)
    this.keys = Object.keys(schema)
    const specs: NestedSpec[] = Object.values(schema)
    const typeOf = (field: FieldSpec) => field?.info ?? (typeNamed(field?.type) as TypeInfo)
    this.keys.forEach((key, i) => {
      checkName(`a field of ${name}`, key)
      if (key === '__proto__') badArgument(`The name of a field of ${name}`, 'usable as a property', key)
      if (!specs[i]?.nest && !typeOf(specs[i]))
        badArgument(`${name}.${key}`, 'a field type such as f32, i32(100) or object()', specs[i])
    })
    const nesting = specs.find(({ nest }) => nest)?.nest?.(this, specs)
    this.nesting = nesting
    this.declared = specs.map((spec, i) => ({ name: this.keys[i], spec, columns: nesting?.columnsOf[i] ?? [i] }))
    this.names = nesting?.scalars.map(({ name }) => name) ?? this.keys
    this.fields = nesting?.scalars.map(({ spec }) => spec) ?? specs
    this.types = this.fields.map(typeOf)
    const defaults = this.fields.map((field, i) => {
      this.check(i, field.initial)
      return field.initial
    })
    // An array that has held only whole numbers would be converted, at some cost, whenever a copy is given a fraction.
    this.defaults = [undefined, ...defaults].slice(1)
    this.makesObjects = this.fields.some((field) => field.create || field.codec)
    this.needsRowSetup = this.makesObjects || this.fields.some((field) => field.type === 'entity')
    this.unsaveableField = this.fields.findIndex((field) => field.type === 'object' && !field.codec && !field.transient)
  }

  /** Refuses another definition of this name unless it has the same fields. Their order and defaults may differ. */
  checkSameShape(other: Layout, kinds = 'components'): void {
    if (other.transient !== this.transient) differentShapes(kinds, this.name, 'only one is transient')
    for (const name of new Set([...this.keys, ...other.keys])) {
      const [ours, theirs] = [this, other].map((layout) =>
        describeField(layout.declared[layout.keys.indexOf(name)]?.spec),
      )
      if (ours !== theirs)
        differentShapes(kinds, this.name, `field "${name}" is ${ours} in one and ${theirs} in the other`)
    }
  }

  hasSameOrder(other: Layout): boolean {
    return this.names.every((name, i) => name === other.names[i])
  }

  /** Puts a row of a layout of the same shape into this one's order. */
  adopt(from: Layout, row: Row): Row {
    return from === this ? row : this.names.map((name) => row[from.names.indexOf(name)])
  }

  /** A row for one holder, with the default objects that it lacks and with saved objects of its own. See {@link RowPart}. */
  ownRow(row: Row, givers?: readonly Giver[]): Row {
    return row.map((value, field) => {
      if (value === undefined) return this.defaultOf(field)
      const { codec } = this.fields[field]
      if (!codec) return value
      const giver = givers?.[field]
      return (giver?.inPrefab ? copyFrom : takeFrom)(giver?.row ?? row, this.describe(field), codec, value)
    })
  }

  defaultOf(field: number): unknown {
    const { create, initial, codec } = this.fields[field]
    if (!create) return initial
    return codec ? madeAnew(this.describe(field), codec, create()) : create()
  }

  /** A field, as messages name it. */
  describe(field: number): string {
    return `Field ${this.name}.${this.names[field]}`
  }

  /** A row as users see it. */
  record(row: Row): Record<string, unknown> {
    if (this.nesting) return this.nesting.record(row)
    const record: Record<string, unknown> = {}
    for (let i = 0; i < row.length; i++) record[this.keys[i]] = row[i]
    return record
  }

  /** Columns as users get them, without the fields that have none. */
  byName<T extends object>(holder: T, columns: Row): Readonly<T> {
    const entries = this.declared.flatMap(({ name, columns: [first] }, i) =>
      columns[first] ? [[name, this.nesting?.columns(i, columns) ?? columns[first]]] : [],
    )
    return Object.freeze(Object.assign(holder, Object.fromEntries(entries)))
  }

  /** A field's section of a file, from what `write` gives for each of its columns. */
  sectionOf({ name, spec, columns }: Declared, write: (column: number) => Uint8Array): Uint8Array {
    return spec.packing?.pack(`Field ${this.name}.${name}`, columns.map(write)) ?? write(columns[0])
  }

  /** The bytes of each column, from the sections that `take` gives. */
  columnsIn(take: (field: string, type: string) => Uint8Array | undefined): (Uint8Array | undefined)[] {
    return this.declared.flatMap(({ name, spec, columns }) => {
      const section = spec.transient ? undefined : take(name, spec.type)
      return (section && spec.packing?.unpack(`Field ${this.name}.${name}`, section)) ?? columns.map(() => section)
    })
  }

  /** Its place in `keys` and `declared`. */
  indexOf(key: string): number {
    const names = this.keys
    for (let i = 0; i < names.length; i++) if (names[i] === key) return i
    const known = names.length ? `Its fields are ${names.join(', ')}.` : 'It is a tag.'
    fail('unknown-field', `Component "${this.name}" has no field "${key}". ${known}${suggest(key, names)}`)
  }

  check(field: number, value: unknown): void {
    const type = this.types[field]
    if (fits(type, value)) return
    const what = `${this.name}.${this.names[field]} (${type.name})`
    fail('invalid-value', `${what} must be ${expectation(type)}, not ${show(value)}.${type.choice?.hint(value) ?? ''}`)
  }

  checkObject(values: unknown): asserts values is Record<string, unknown> {
    if (typeof values !== 'object' || values === null) badArgument(`The values of ${this.name}`, 'an object', values)
  }

  partOf(values: unknown): ValuesPart {
    return this.#makePart?.(values) ?? this.plainPartOf(values)
  }

  private plainPartOf(values: unknown): ValuesPart {
    const row = this.defaults.slice()
    return { layout: this, row, given: this.fill(row, values), component: this.component, data: row }
  }

  /** All worlds share the first that is offered. */
  offerPartMaker(generate: () => PartMaker | undefined): void {
    this.#makePart ??= generate()
  }

  /** Checks `values` and lays them over `row`, reading each just once. Returns the fields that it wrote. */
  fill(row: unknown[], values: unknown): FieldSet {
    this.checkObject(values)
    const given = this.nesting !== undefined ? this.nesting.fill(row, values) : this.fillScalars(row, values)
    // A class's getters are not listed, so its instance would set nothing in silence.
    if (given === NO_FIELDS && !dataKind(values) && this.keys.some((key) => key in values))
      badArgument(`The values of ${this.name}`, 'an object literal', values)
    return given
  }

  private fillScalars(row: unknown[], values: Record<string, unknown>): FieldSet {
    let given: FieldSet = NO_FIELDS
    for (const key in values) {
      const field = this.indexOf(key)
      const value = values[key]
      this.check(field, value)
      row[field] = value
      given = withField(given, field)
    }
    return given
  }
}

/** Across calls, two descriptors of one name are a reloaded module's. Within one they are a slip, as from pasting a line. */
export function refuseSameNames(layouts: readonly (Layout | undefined)[]): void {
  for (let i = 1; i < layouts.length; i++) {
    const layout = layouts[i]?.unwrap()
    for (let j = 0; layout && j < i; j++) {
      if (layouts[j]?.name === layout.name && layouts[j]?.unwrap() !== layout) duplicateName('components', layout.name)
    }
  }
}

export function describeField(field: FieldSpec | undefined): string {
  if (!field) return 'absent'
  const { type, choices, scalar = field } = field
  if (scalar.type === 'entity') return `${type} (onTargetDespawn: ${field.onTargetDespawn ?? 'clear'})`
  if (choices) return `${type} ${JSON.stringify(choices)}`
  return type === 'object' ? `object (${describeSaving(field)})` : type
}
