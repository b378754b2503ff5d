import { checkName, checkOptions } from '../errors/arguments'
import { sectionKey } from '../format/section-key'
import { define } from './definitions'
import type { FieldSet } from './field-set'
import type { Field } from './fields'
import { type Giver, Layout, type Row } from './layout'

/** A component's fields, by name. */
export interface Schema {
  /** A field type, such as `f32` or `i32(100)`. */
  readonly [field: string]: Field
}

/** One entity's values for a schema. */
export type Values<S extends Schema> = { -readonly [K in keyof S]: NonNullable<S[K]['__types']>[0] }

/** The same, to read and not to write. An object field's value is the very object, so that stays as it is. */
export type ReadonlyValues<S extends Schema> = {
  readonly [K in keyof S]: [Values<S>[K]] extends [number | string | boolean]
    ? Values<S>[K]
    : [Columns<S>[K]] extends [unknown[]]
      ? Values<S>[K]
      : [Values<S>[K]] extends [object]
        ? Readonly<Values<S>[K]>
        : Values<S>[K]
}

/** A world's columns for a schema, indexed by slot. */
export type Columns<S extends Schema> = { readonly [K in keyof S]: NonNullable<S[K]['__types']>[1] }

/** The same, to read and not to write. */
export type ReadonlyColumns<S extends Schema> = { readonly [K in keyof S]: ReadonlyColumn<Columns<S>[K]> }

/** One field's column or columns, to read and not to write. */
export type ReadonlyColumn<Column> = Column extends unknown[] | ArrayBufferView
  ? Readonly<Column>
  : Column extends number
    ? Column
    : { readonly [Part in keyof Column]: ReadonlyColumn<Column[Part]> }

/** A component whose fields do not matter here. Every {@link Component} is one. */
export interface AnyComponent {
  /** Unique in a world; snapshots and errors go by it. */
  readonly name: string
  /** Its fields. */
  readonly schema: Schema
}

/** A kind of data that entities can have. It holds no data itself, so any number of worlds can share it. */
export interface Component<S extends Schema> extends AnyComponent {
  /** Its fields. */
  readonly schema: S
  /** Pairs the component with values, for `spawn` or `add`. Fields that are left out take their defaults. */
  (values?: Partial<ReadonlyValues<S>>): ComponentValues
}

/** A component with values for it: what `Position({ x: 1 })` returns. */
export interface ComponentValues {
  /** The component that the values are for. */
  readonly component: AnyComponent
}

/** The settings of {@link component}. */
export interface ComponentOptions {
  /**
   * Keeps it out of hashes and snapshots: for data that only frame systems use. Entities that live through a restore
   * keep it.
   */
  transient?: boolean
}

/** What a bare component and a component with values both look like from the inside. */
export interface RowPart {
  readonly layout: Layout
  readonly row: Row
  /** The fields that override an earlier part. */
  readonly given?: FieldSet
  /** By field, unless all values came in this row. */
  readonly givers?: readonly Giver[]
}

/**
 * Defines a component. Without a schema it is a tag.
 *
 * @example
 * ```ts
 * import { bool, component, createWorld, i32 } from '@escapement/core'
 *
 * const Health = component('Health', { hp: i32(100), poisoned: bool })
 * const Boss = component('Boss')
 *
 * const world = createWorld()
 * const dragon = world.spawn(Boss, Health({ hp: 5000 }))
 * console.log(world.get(dragon, Health)) // => { hp: 5000, poisoned: false }
 * ```
 * @see docs/world.md#defining-components
 */
export function component<S extends Schema = Record<string, never>>(
  name: string,
  schema: S = {} as S,
  options: ComponentOptions = {},
): Component<S> {
  checkName('a component', name)
  checkOptions(`component "${name}"`, options, ['transient'])
  // The computed key names the function. Field names stay off it: bitECS misreads `component` and `data`.
  const self = { [name]: (values: object = {}) => layout.partOf(values) }[name] as unknown as Component<S>
  const layout = new Layout(name, Boolean(options.transient), self, schema)
  return define(sectionKey.component(name), Object.assign(self, { layout, row: layout.defaults, schema }))
}
