import { sameBytes } from '../../format/bytes'
import { encodeData } from '../../format/data'
import type { Entity } from '../../slots/entity'

/** One way in which two states differ. */
export interface Difference {
  /** What differs, as in `entity 16777217 Position.x` or `resource Score.points`. */
  readonly path: string
  /** The entity, if the difference is in one. */
  readonly entity?: Entity
  /** The name of the component, if the difference is in one. */
  readonly component?: string
  /** The name of the field, if the difference is in one. */
  readonly field?: string
  /** The value in the first state; `undefined` if it has none. For an entity or component, whether it is there. */
  readonly left: unknown
  /** The same for the second state. */
  readonly right: unknown
  /** All of that in one line. */
  readonly message: string
}

export type Place = Pick<Difference, 'path' | 'entity' | 'component' | 'field'>

/** Goes down into arrays and objects of the same shape, to name the very value that differs. */
export function* inData(place: Place, left: unknown, right: unknown): Generator<Difference> {
  if (equal(left, right)) return
  if (
    !isBranch(left) ||
    !isBranch(right) ||
    !equal(Object.keys(left), Object.keys(right)) ||
    left.constructor !== right.constructor
  ) {
    yield differ(place, left, right)
    return
  }
  for (const key of Object.keys(left)) {
    const path = place.path + (Array.isArray(left) ? `[${key}]` : `.${key}`)
    yield* inData({ ...place, path }, left[key], right[key])
  }
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && (Array.isArray(value) || !(Symbol.iterator in value))
}

export function equal(a: unknown, b: unknown): boolean {
  return Object.is(a, b) || (typeof a === 'object' && sameBytes(encodeData(a), encodeData(b)))
}

export function keysOf(a: object, b: object): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].sort()
}

export function differ(place: Place, left: unknown, right: unknown): Difference {
  const presence = place.entity !== undefined && place.field === undefined
  const [a, b] = [left, right].map((value) => (presence ? (value ? 'present' : 'absent') : print(value)))
  // Not a spread, which gives each of a million results a hidden class of its own.
  return Object.assign({}, place, { left, right, message: `${place.path}: ${a} ≠ ${b}` })
}

function print(value: unknown): string {
  if (typeof value === 'number' || value === undefined) return Object.is(value, -0) ? '-0' : String(value)
  const text = JSON.stringify(value, (_, item) =>
    typeof item === 'object' && item?.[Symbol.iterator] ? [...item] : item,
  )
  return text.length > 120 ? `${text.slice(0, 119)}…` : text
}
