import type { World } from '@escapement/core'
import type { SyncedField, SyncPlan } from '../members/sync-plan'
import { type Copier, type Progress, storeCell } from './copier'

/** V8 shares what it learns between functions of one text, so each gets a number of its own. */
let serial = 0
/** A Content-Security-Policy reports every attempt, so one refusal is the last. */
let forbidden = false

/**
 * `plainCopier`, unrolled, so that each property and column has an access site of its own, which the engine compiles
 * as it would `actor.position.x`. Names are passed in as values, and never become code.
 */
export function generateCopier(world: World, plans: readonly SyncPlan[], progress: Progress): Copier | undefined {
  if (forbidden) return undefined
  const values: unknown[] = []
  const constant = (value: unknown) => `k${values.push(value) - 1}`
  const body = plans.flatMap(({ component, fields }) => [
    'marked = false',
    ...fields.map((field) => copyField(field, constant(component), constant)),
  ])
  const source = `'use strict' // ${serial++}
    const { is } = Object, { fround } = Math
    ${values.map((_, i) => `const k${i} = values[${i}]`).join('\n')}
    return function copy(actor, slot) {
      let value, cell, marked
      ${body.join('\n')}
    }`
  try {
    return new Function('values', 'world', 'progress', 'storeCell', source)(values, world, progress, storeCell)
  } catch (error) {
    if (error instanceof SyntaxError) throw error
    forbidden = true
    return undefined
  }
}

function copyField(field: SyncedField, component: string, constant: (value: unknown) => string): string {
  const property = `actor${field.keys.map((key) => `[${constant(key)}]`).join('')}`
  const column = `${constant(field.column)}[slot]`
  const last = `${constant(field.last)}[slot]`
  const cell = field.type === 'bool' ? `${column} !== 0` : column
  const checked = `storeCell(world, ${component}, ${constant(field)}, slot, value)`
  const store = Object.hasOwn(FITS, field.type)
    ? `if (typeof value === 'number' && ${FITS[field.type]}) {
        if (!is(${field.type === 'f32' ? 'fround(value)' : 'value'}, ${column})) {
          ${column} = value
          if (!marked) world.markChanged(slot, ${component})
          marked = true
        }
      } else ${checked}`
    : checked
  return `field: {
    value = ${property}
    if (!is(value, ${last})) {
      ${store}
    } else if (is(${cell}, value)) break field
    cell = ${cell}
    if (!is(cell, value)) {
      ${property} = cell
      if (progress.slot !== slot) return
    }
    ${last} = cell
  }`
}

/** For each type of number, the test that `value` may be stored without the world's checks. */
const FITS: Readonly<Record<string, string>> = {
  f32: 'true',
  f64: 'true',
  i8: '(value << 24) >> 24 === value',
  u8: '(value & 0xff) === value',
  i16: '(value << 16) >> 16 === value',
  u16: '(value & 0xffff) === value',
  i32: '(value | 0) === value',
  u32: 'value >>> 0 === value',
}
