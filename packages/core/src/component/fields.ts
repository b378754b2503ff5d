import { badArgument, checkOptions } from '../errors/arguments'
import { checkSaveOptions, type SaveOptions } from '../format/codec'
import type { FieldType } from '../format/field-types'
import { type Entity, NO_ENTITY } from '../slots/entity'

/** One field of a component: `get` gives a `Value`, and `columns` gives a `Column`. */
export interface Field<Value = unknown, Column = unknown> {
  /** The name of its type. */
  readonly type: FieldType
  /** Exists only for the type checker. */
  readonly __types?: readonly [Value, Column]
}

/** A field type to use bare, as in `i32`, or with a default, as in `i32(100)`. */
export type FieldWithDefault<Value, Column> = Field<Value, Column> & ((initial: Value) => Field<Value, Column>)

/** The settings of an {@link entity} field. */
export interface RelationOptions {
  /**
   * What happens when the target is despawned: `'clear'` sets the field to {@link NO_ENTITY}, `'remove'` takes the
   * component off, and `'despawn'` despawns the entity that holds it.
   *
   * @defaultValue `'clear'`
   */
  onTargetDespawn?: 'clear' | 'remove' | 'despawn'
}

export interface FieldSpec extends Field, RelationOptions, SaveOptions<unknown> {
  readonly initial: unknown
  readonly create?: () => unknown
}

function withDefault<Value, Column>(type: FieldType, zero: Value): FieldWithDefault<Value, Column> {
  return Object.assign((initial: Value) => ({ type, initial }), { type, initial: zero })
}

/** A whole number from −128 to 127. */
export const i8 = /* @__PURE__ */ withDefault<number, Int8Array>('i8', 0)
/** A whole number from 0 to 255. */
export const u8 = /* @__PURE__ */ withDefault<number, Uint8Array>('u8', 0)
/** A whole number from −32,768 to 32,767. */
export const i16 = /* @__PURE__ */ withDefault<number, Int16Array>('i16', 0)
/** A whole number from 0 to 65,535. */
export const u16 = /* @__PURE__ */ withDefault<number, Uint16Array>('u16', 0)
/** A whole number from −2³¹ to 2³¹ − 1. */
export const i32 = /* @__PURE__ */ withDefault<number, Int32Array>('i32', 0)
/** A whole number from 0 to 2³² − 1. */
export const u32 = /* @__PURE__ */ withDefault<number, Uint32Array>('u32', 0)
/** A number rounded to 32 bits, about seven digits. */
export const f32 = /* @__PURE__ */ withDefault<number, Float32Array>('f32', 0)
/** Any JavaScript number, kept exactly. */
export const f64 = /* @__PURE__ */ withDefault<number, Float64Array>('f64', 0)
/** `true` or `false`. Its column holds 1 or 0. */
export const bool = /* @__PURE__ */ withDefault<boolean, Uint8Array>('bool', false)
/** Text. Its column is a plain array. */
export const string = /* @__PURE__ */ withDefault<string, string[]>('string', '')

/** The column of an {@link entity} field. It is read-only, because `set` has a reverse index to keep. */
export interface EntityColumn {
  /** The target of the entity in this slot. */
  readonly [slot: number]: Entity
}

/**
 * A relation: a field that points at a living entity, or at {@link NO_ENTITY}. `world.related` looks it up in reverse.
 *
 * @example
 * ```ts
 * const Hunting = component('Hunting', { prey: entity({ onTargetDespawn: 'remove' }) })
 * ```
 */
export const entity: Field<Entity, EntityColumn> & ((options: RelationOptions) => Field<Entity, EntityColumn>) =
  /* @__PURE__ */ Object.assign(
    (options: RelationOptions) => {
      checkOptions('an entity field', options, ['onTargetDespawn'])
      const { onTargetDespawn = 'clear' } = options
      if (!['clear', 'remove', 'despawn'].includes(onTargetDespawn)) {
        badArgument('onTargetDespawn', '"clear", "remove" or "despawn"', onTargetDespawn)
      }
      return { type: 'entity' as const, initial: NO_ENTITY, onTargetDespawn }
    },
    { type: 'entity' as const, initial: NO_ENTITY },
  )

/**
 * A field that holds any value by reference. With no default, it is `undefined` until it is given one.
 * To hash or snapshot a world that holds it, give it a codec or mark it transient.
 *
 * @example
 * ```ts
 * const Sprite = component('Sprite', { image: object<ImageBitmap>({ transient: true }) })
 * ```
 */
export function object<T>(options?: SaveOptions<T>): Field<T, T[]>
/**
 * The same, with a function that makes each entity's default.
 *
 * @example
 * ```ts
 * const Bag = component('Bag', { items: object((): string[] => [], { codec: plainData }) })
 * ```
 */
export function object<T>(create: () => T, options?: SaveOptions<T>): Field<T, T[]>
export function object(first?: SaveOptions<unknown> | (() => unknown), second?: SaveOptions<unknown>): Field {
  const create = typeof first === 'function' ? first : undefined
  const literal = Boolean(first && Symbol.iterator in Object(first))
  if (!create && (literal || second !== undefined)) {
    badArgument('The default of an object field', 'a function that makes it', first)
  }
  const options = (typeof first === 'function' ? second : first) ?? {}
  checkSaveOptions('an object field', options)
  const spec: FieldSpec = { type: 'object', initial: undefined, create, ...options }
  return spec
}
