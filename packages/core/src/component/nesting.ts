import { badArgument } from '../errors/arguments'
import { fail } from '../errors/core-error'
import { fits, type TypeInfo } from '../format/field-types'
import { flawOf, isArray, join, pathsOf, type Shape, scalarShape, showPath, split } from '../format/shapes'
import { type FieldSet, NO_FIELDS, withFields } from './field-set'
import type { FieldSpec } from './fields'

type Row = readonly unknown[]

/** What a {@link Nesting} needs of its layout. */
export interface Nested {
  readonly name: string
  readonly keys: readonly string[]
  readonly types: readonly TypeInfo[]
  indexOf(key: string): number
  check(column: number, value: unknown): void
}

/** A vector or an array. */
export interface NestedSpec extends FieldSpec {
  nest?(layout: Nested, specs: readonly FieldSpec[]): Nesting
}

/** One column of a schema. */
export interface Scalar {
  /** Its path: `position.x`. */
  readonly name: string
  readonly spec: FieldSpec
  /** The index of the field that it is part of. */
  readonly owner: number
  /** Code that leads to it from that field's value. */
  readonly access: string
  /** Its axis, if it is part of a vector. */
  readonly axis: string | undefined
}

/** Goes between records and rows, for a layout that has vectors or arrays. Only those fields bring this code. */
export class Nesting {
  readonly scalars: Scalar[]
  /** For each field, the indexes of its columns. */
  readonly columnsOf: number[][]
  readonly hasArrays: boolean
  private readonly shapes: Shape[]

  constructor(
    private readonly layout: Nested,
    specs: readonly FieldSpec[],
  ) {
    this.shapes = specs.map(({ shape, type }) => shape ?? scalarShape(type))
    this.hasArrays = this.shapes.some(isArray)
    this.scalars = specs.flatMap((spec, owner) => {
      const initials: unknown[] = []
      this.checkShape(owner, spec.initial)
      split(this.shapes[owner], spec.initial, initials, 0)
      return pathsOf(this.shapes[owner]).map((path, i) => ({
        name: layout.keys[owner] + showPath(path),
        spec: spec.scalar ? { ...spec.scalar, initial: initials[i] } : spec,
        owner,
        axis: typeof path[0] === 'string' ? path[0] : undefined,
        access: path.map((key) => (typeof key === 'number' ? `?.[${key}]` : `?.${key}`)).join(''),
      }))
    })
    this.columnsOf = specs.map((_, field) => this.scalars.flatMap(({ owner }, i) => (owner === field ? i : [])))
    const taken = this.scalars.find(({ name, access }) => access && layout.keys.includes(name))
    if (taken) badArgument(`The name of a field of ${layout.name}`, 'other than the path of a part', taken.name)
  }

  /** The value of the field with this index. */
  value(field: number, row: Row): unknown {
    return join(this.shapes[field], row, this.columnsOf[field][0])
  }

  record(row: Row, record: Record<string, unknown> = {}): Record<string, unknown> {
    const { keys } = this.layout
    for (let field = 0; field < keys.length; field++) record[keys[field]] = this.value(field, row)
    return record
  }

  /** A field's columns in the shape of its value. Not literals, whose hidden classes are for numbers. */
  columns(field: number, columns: Row): unknown {
    const nest = (shape: Shape, at: number): unknown => {
      const { keys, item } = shape
      if (!item) return columns[at]
      const parts = keys.map((_, i) => nest(item, at + i * item.size))
      return Object.freeze(isArray(shape) ? parts : Object.fromEntries(keys.map((key, i) => [key, parts[i]])))
    }
    return nest(this.shapes[field], this.columnsOf[field][0])
  }

  /** Puts a field's value into a row, unchecked. */
  split(field: number, value: unknown, row: unknown[]): void {
    split(this.shapes[field], value, row, this.columnsOf[field][0])
  }

  /** The layout's `fill`. */
  fill(row: unknown[], values: Record<string, unknown>): FieldSet {
    const { layout } = this
    let given: FieldSet = NO_FIELDS
    for (const key in values) {
      const field = layout.indexOf(key)
      const columns = this.columnsOf[field]
      const value = values[key]
      this.checkShape(field, value)
      this.split(field, value, row)
      for (let i = 0; i < columns.length; i++) layout.check(columns[i], row[columns[i]])
      given = withFields(given, columns)
    }
    return given
  }

  /** Whether `fill` would take this value. */
  fits(field: number, value: unknown): boolean {
    const row: unknown[] = []
    this.split(field, value, row)
    return !flawOf(this.shapes[field], value) && this.columnsOf[field].every((i) => fits(this.layout.types[i], row[i]))
  }

  checkShape(field: number, value: unknown): void {
    const flaw = flawOf(this.shapes[field], value)
    if (flaw) fail('invalid-value', `${this.layout.name}.${this.layout.keys[field]}${flaw}`)
  }

  checkRecord(record: Record<string, unknown>): void {
    for (const [field, key] of this.layout.keys.entries()) this.checkShape(field, record[key])
  }

  /** The row of a record of `each`. A longer array would lose its end in silence, so arrays are checked every time. */
  rowOf(record: Record<string, unknown>): Row {
    const row: unknown[] = []
    for (let field = 0; field < this.shapes.length; field++) {
      const value = record[this.layout.keys[field]]
      if (isArray(this.shapes[field]) && !hasLengths(this.shapes[field], value)) this.checkShape(field, value)
      this.split(field, value, row)
    }
    return row
  }

  /** Code for a field's value, from code for each column's. */
  valueSource(field: number, scalars: readonly string[]): string {
    const write = (shape: Shape, at: number): string => {
      const { keys, item } = shape
      if (!item) return scalars[at]
      const parts = keys.map((key, i) => (isArray(shape) ? '' : `${key}: `) + write(item, at + i * item.size))
      return isArray(shape) ? `[${parts}]` : `{ ${parts} }`
    }
    return write(this.shapes[field], this.columnsOf[field][0])
  }

  /** `checkShape` of `value`, as code that sees the layout. A vector with no other keys needs no call. */
  checkShapeSource(field: number): string {
    const shape = this.shapes[field]
    const check = `layout.nesting.checkShape(${field}, value);`
    if (!shape.item) return ''
    if (isArray(shape)) return check
    return `if (typeof value !== 'object' || value === null || Array.isArray(value)) ${check}
      for (const axis in value) if (${shape.keys.map((key) => `axis !== '${key}'`).join(' && ')}) { ${check} break }`
  }

  /** `hasLengths` for all arrays, as code. `fieldOf` gives code for the field that begins at a column. */
  lengthsSource(fieldOf: (column: number) => string): string {
    const tests = (shape: Shape, list: string): string[] => {
      if (!isArray(shape)) return []
      const items = shape.keys.flatMap((i) => tests(shape.item as Shape, `${list}[${i}]`))
      return [`Array.isArray(${list}) && ${list}.length === ${shape.keys.length}`, ...items]
    }
    return this.shapes.flatMap((shape, field) => tests(shape, fieldOf(this.columnsOf[field][0]))).join(' && ')
  }
}

function hasLengths({ keys, item }: Shape, value: unknown): boolean {
  if (!Array.isArray(value) || value.length !== keys.length) return false
  return !isArray(item as Shape) || keys.every((_, i) => hasLengths(item as Shape, value[i]))
}
