import type { FieldType } from './fields'

export type Column = { [slot: number]: unknown; readonly length: number }

// A field's kind is its index in these three lists.
export const TYPES: readonly FieldType[] = [
  'f32',
  'f64',
  'i32',
  'u32',
  'i16',
  'u16',
  'i8',
  'u8',
  'bool',
  'entity',
  'string',
  'object',
]
export const ARRAYS = [
  Float32Array,
  Float64Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
  Uint8Array,
  Float64Array,
]
const LIMITS = [0, 0, -(2 ** 31), 2 ** 32, -(2 ** 15), 2 ** 16, -(2 ** 7), 2 ** 8]

const F64 = 1
export const BOOL = 8
export const ENTITY = 9
export const STRING = 10
export const OBJECT = 11

const lowest = (kind: number) => Math.min(LIMITS[kind], 0)
const highest = (kind: number) => Math.abs(LIMITS[kind]) - 1

/** A typed array would wrap 300 to 44 and turn "5" into 5 without a word, so values are checked first. */
export function fits(kind: number, value: unknown): boolean {
  if (kind <= F64) return typeof value === 'number'
  if (kind < BOOL)
    return Number.isInteger(value) && (value as number) >= lowest(kind) && (value as number) <= highest(kind)
  if (kind === ENTITY) return typeof value === 'number'
  return kind === OBJECT || typeof value === (kind === BOOL ? 'boolean' : 'string')
}

export function expectation(kind: number): string {
  if (kind <= F64) return 'a number'
  if (kind < BOOL) return `a whole number from ${lowest(kind)} to ${highest(kind)}`
  return ['true or false', 'an entity', 'a string'][kind - BOOL]
}

// The branches below look alike on purpose. Each access site then sees at most four kinds of array, which is as many as
// V8 compiles inline; one shared site would be several times slower.

export function writeCell(kind: number, column: Column, slot: number, value: unknown): void {
  if (kind === 0) column[slot] = value
  else if (kind <= 3) column[slot] = value
  else if (kind < BOOL) column[slot] = value
  else if (kind === BOOL) column[slot] = value ? 1 : 0
  else if (kind === ENTITY) column[slot] = value
  else {
    // Growing without gaps keeps the array out of the engine's slow dictionary mode.
    while (column.length < slot) (column as unknown[]).push(kind === STRING ? '' : undefined)
    column[slot] = value
  }
}

export function readCell(kind: number, column: Column, slot: number): unknown {
  if (kind === 0) return column[slot]
  if (kind <= 3) return column[slot]
  if (kind < BOOL) return column[slot]
  if (kind === BOOL) return column[slot] !== 0
  return column[slot]
}
