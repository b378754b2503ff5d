import { sameBytes, viewOf } from '../../format/bytes'
import { decodeData, encodeData } from '../../format/data'
import type { Image } from '../../format/image'
import { sectionKey, showKey } from '../../format/section-key'
import { readSnapshot } from '../../format/snapshot-file'
import { type Entity, toEntity } from '../../slots/entity'
import { forEachSlot } from '../../slots/ranges'
import { type ComponentColumns, readColumns, type SnapshotColumns } from '../contents/columns'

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

type Place = Pick<Difference, 'path' | 'entity' | 'component' | 'field'>

/**
 * Lists what differs between two snapshots: entities and their fields first, then resources and the rest. The list is
 * empty when their hashes are equal.
 *
 * @example
 * ```ts
 * import { component, createWorld, i32 } from '@escapement/core'
 * import { diffSnapshots } from '@escapement/core/replay'
 *
 * const Health = component('Health', { hp: i32(100) })
 * const world = createWorld()
 * const hero = world.spawn(Health)
 * const before = world.snapshot()
 * world.set(hero, Health, { hp: 90 })
 *
 * for (const { message } of diffSnapshots(before, world.snapshot())) {
 *   console.log(message) // => entity 16777217 Health.hp: 100 ≠ 90
 * }
 * ```
 * @see docs/determinism.md#deltas-and-diffs
 */
export function diffSnapshots(left: Uint8Array | ArrayBuffer, right: Uint8Array | ArrayBuffer): Difference[] {
  return [...differences(readSnapshot(left), readSnapshot(right))]
}

export function* differences(left: Image, right: Image): Generator<Difference> {
  let found = false
  for (const difference of inValues(left, right)) {
    found = true
    yield difference
  }
  if (found) return
  // Bytes can differ and read alike: a 2 in a bool column, or a resource that is undefined beside one that is absent.
  for (const key of new Set([...left.keys(), ...right.keys()])) {
    const [a, b] = [left.get(key), right.get(key)]
    if (!(a && b && sameBytes(a, b))) yield differ({ path: `bytes of ${showKey(key)}` }, a?.slice(), b?.slice())
  }
}

function* inValues(leftImage: Image, rightImage: Image): Generator<Difference> {
  const left = readColumns(leftImage)
  const right = readColumns(rightImage)
  const names = keysOf(left.components, right.components)
  yield* inEntities(left, right, names)
  for (const name of names) {
    const [a, b] = [left, right].map(({ components }) => components[name]?.types)
    if (a && b) yield* inData({ path: `types of ${name}`, component: name }, a, b)
  }
  for (const [label, group] of [
    ['resource', 'resources'],
    ['state', 'states'],
    ['unread by system', 'inboxes'],
  ] as const) {
    for (const name of keysOf(left[group], right[group])) {
      yield* inData({ path: `${label} ${name}` }, left[group][name], right[group][name])
    }
  }
  yield* inData({ path: 'tick' }, left.tick, right.tick)
  const numbers = (bytes: Uint8Array) => [...viewOf(Int32Array, bytes)]
  for (const [key, path, read] of [
    [sectionKey.inputs, 'waiting inputs', decodeData],
    [sectionKey.disabled, 'disabled systems', decodeData],
    [sectionKey.free, 'order of free slots', numbers],
    // Those of the living were covered above.
    [
      sectionKey.generations,
      'generations of free slots',
      (bytes: Uint8Array) => numbers(bytes).map((n) => Math.max(-n, 0)),
    ],
    [sectionKey.random, 'random state', numbers],
  ] as const) {
    const [a, b] = [leftImage.get(key), rightImage.get(key)].map((bytes) => bytes && read(bytes))
    if (!equal(a, b)) yield differ({ path }, a, b)
  }
}

/** By entity, and then by component. Each component is walked once, so the cost follows the data and not entities × components. */
function* inEntities(left: SnapshotColumns, right: SnapshotColumns, names: string[]): Generator<Difference> {
  const [ours, theirs] = [left.generations, right.generations]
  const bySlot: (Difference[] | undefined)[] = new Array(ours.length)
  const sharedEntity = (slot: number) => (ours[slot] === theirs[slot] ? toEntity(ours[slot], slot) : undefined)
  for (const name of names) {
    inComponent(name, left.components[name], right.components[name], sharedEntity, (slot, difference) => {
      if (bySlot[slot]) bySlot[slot].push(difference)
      else bySlot[slot] = [difference]
    })
  }
  for (const [own, other] of [
    [ours, theirs],
    [theirs, ours],
  ]) {
    for (let slot = 1; slot < own.length; slot++) {
      if (own[slot] > 0 && own[slot] !== other[slot]) {
        const entity = toEntity(own[slot], slot)
        yield differ({ path: `entity ${entity}`, entity }, own === ours, own !== ours)
      } else if (own === ours && bySlot[slot]) yield* bySlot[slot] as Difference[]
    }
  }
}

function inComponent(
  component: string,
  left: ComponentColumns | undefined,
  right: ComponentColumns | undefined,
  sharedEntity: (slot: number) => Entity | undefined,
  report: (slot: number, difference: Difference) => void,
): void {
  const [ours, theirs] = [slotsOf(left), slotsOf(right)]
  const fields = keysOf(left?.columns ?? {}, right?.columns ?? {})
  for (let i = 0, j = 0; i < ours.length || j < theirs.length; ) {
    const slot = Math.min(ours[i] ?? Number.POSITIVE_INFINITY, theirs[j] ?? Number.POSITIVE_INFINITY)
    const [inLeft, inRight] = [ours[i] === slot, theirs[j] === slot]
    const entity = sharedEntity(slot)
    if (entity && inLeft !== inRight) {
      report(slot, differ({ path: `entity ${entity} ${component}`, entity, component }, inLeft, inRight))
    } else if (entity) {
      for (const field of fields) {
        const [a, b] = [left?.columns[field]?.(i), right?.columns[field]?.(j)]
        if (Object.is(a, b)) continue
        const place = { path: `entity ${entity} ${component}.${field}`, entity, component, field }
        for (const difference of inData(place, a, b)) report(slot, difference)
      }
    }
    if (inLeft) i++
    if (inRight) j++
  }
}

function slotsOf(component: ComponentColumns | undefined): number[] {
  const slots: number[] = []
  if (component) forEachSlot(component.ranges, (slot) => slots.push(slot))
  return slots
}

/** Goes down into arrays and objects of the same shape, to name the very value that differs. */
function* inData(place: Place, left: unknown, right: unknown): Generator<Difference> {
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

function equal(a: unknown, b: unknown): boolean {
  return Object.is(a, b) || (typeof a === 'object' && sameBytes(encodeData(a), encodeData(b)))
}

function keysOf(a: object, b: object): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].sort()
}

function differ(place: Place, left: unknown, right: unknown): Difference {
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
