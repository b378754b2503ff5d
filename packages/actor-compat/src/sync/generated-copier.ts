import type { World } from '@escapement/core'
import type { SyncedField, SyncPlan } from '../members/sync-plan'
import { type Copier, type Progress, storeCell } from './copier'

/** Gives the name under which the generated code sees a value. */
type Constant = (value: unknown) => string

/** For each type of number, the test that its column holds `value` exactly. */
const FITS: Readonly<Record<string, string>> = {
  f32: 'Math.fround(value) === value',
  f64: 'true',
  i8: 'Object.is((value << 24) >> 24, value)',
  u8: 'Object.is(value & 0xff, value)',
  i16: 'Object.is((value << 16) >> 16, value)',
  u16: 'Object.is(value & 0xffff, value)',
  i32: 'Object.is(value | 0, value)',
  u32: 'Object.is(value >>> 0, value)',
}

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
  const constant: Constant = (value) => `k${values.includes(value) ? values.indexOf(value) : values.push(value) - 1}`
  const copies = plans.flatMap(({ component, fields }) => [
    'marked = false',
    ...fields.map((field) => copyField(field, constant(component), constant)),
  ])
  const fields = plans.flatMap((plan) => plan.fields).map((field) => termsOf(field, constant))
  const findChange = (side: 'property' | 'cell') =>
    fields
      .map((terms) => `{ const a = ${terms[side]}, b = ${terms.last}; if (!${same('a', 'b')}) return true }`)
      .join('\n')
  const source = `'use strict' // ${serial++}
    ${values.map((_, i) => `const k${i} = values[${i}]`).join('\n')}
    return {
      copy(actor, slot) {
        let marked
        ${copies.join('\n')}
      },
      columnChanged(slot) {
        ${findChange('cell')}
        return false
      },
      columnsChanged(slots) {
        for (let i = 0; i < slots.length; i++) {
          const slot = slots[i]
          ${findChange('cell')}
        }
        return false
      },
      propertiesChanged(slots, actors) {
        for (let i = 0; i < slots.length; i++) {
          const slot = slots[i], actor = actors[i]
          ${findChange('property')}
        }
        return false
      },
    }`
  try {
    return new Function('values', 'world', 'progress', 'storeCell', source)(values, world, progress, storeCell)
  } catch (error) {
    if (error instanceof SyntaxError) throw error
    forbidden = true
    return undefined
  }
}

function termsOf(field: SyncedField, constant: Constant) {
  const column = `${constant(field.column)}[slot]`
  return {
    property: `actor${field.keys.map((key) => `[${constant(key)}]`).join('')}`,
    column,
    cell: field.type === 'bool' ? `${column} !== 0` : column,
    last: `${constant(field.last)}[slot]`,
  }
}

/** `Object.is`, which V8 would call with both numbers boxed. */
function same(a: string, b: string): string {
  return `(${a} === ${b} ? ${a} !== 0 || 1 / ${a} === 1 / ${b} : ${a} !== ${a} && ${b} !== ${b})`
}

function copyField(field: SyncedField, component: string, constant: Constant): string {
  const { property, column, cell, last } = termsOf(field, constant)
  const storeNumber = (number: string) => `const stored = ${number}
    if (!${same('stored', 'before')}) {
      ${column} = stored
      if (!marked) world.markChanged(slot, ${component})
      marked = true
    }`
  const quickStore = `if (typeof value === 'number' && ${FITS[field.type]}) {
    ${storeNumber('value')}
    ${last} = value
    break field
  }`
  return `field: {
    const value = ${property}, last = ${last}, before = ${cell}
    if (!${same('value', 'last')}) {
      ${Object.hasOwn(FITS, field.type) ? quickStore : ''}
      ${field.type === 'f32' ? `if (typeof value === 'number') { ${storeNumber('Math.fround(value)')} } else` : ''}
      storeCell(world, ${component}, ${constant(field)}, slot, value)
    } else if (${same('value', 'before')}) break field
    const cell = ${cell}
    if (!${same('cell', 'value')}) {
      ${property} = cell
      if (progress.slot !== slot) return
    }
    ${last} = cell
  }`
}
