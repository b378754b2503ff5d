import type { Declared, Layout } from '../component/layout'
import type { TypeInfo } from '../format/field-types'

// Generated source holds only numbers and words of our own. The key of each column's field arrives as a value, in
// `names`, and its choices in `choices`.

/** What worlds share. A bound for a program that keeps reloading its systems; each world keeps what it uses. */
const MAX_KEPT = 1024

/** Past this, plain code serves: engines limit a function's parameters, and optimise no function so long. */
const MAX_COLUMNS = 4096

const kept = new Map<string, unknown>()
let serial = 0
let forbidden = false

/** Takes a value for each column. */
export type RecordClass = new (...row: unknown[]) => Record<string, unknown>

/** Compiles the source that `write` gives, once for each key. It gives `undefined` where generating code is forbidden or futile. */
export function generate<T>(key: string, layouts: readonly Layout[], write: () => string): T | undefined {
  if (forbidden || layouts.some(({ types }) => types.length > MAX_COLUMNS)) return undefined
  try {
    return once(JSON.stringify([key, layouts.map(shapeOf)]), () => compile(write(), layouts, layouts.map(recordClass)))
  } catch (error) {
    if (error instanceof SyntaxError) throw error
    // A Content-Security-Policy reports each attempt, so there is only one.
    forbidden = true
    return undefined
  }
}

/** The class of a layout's generated records. This is never the first attempt, which a Content-Security-Policy would report. */
export function knownRecordClass(layout: Layout): RecordClass | undefined {
  return kept.size > 0 ? generate('class', [layout], () => 'return classes[0]') : undefined
}

/** The value in column `c${i}`. */
export function cellSource(i: number, { holds }: TypeInfo): string {
  if (holds === 'choice') return `choices[${i}].names[c${i}[slot]]`
  return holds === 'boolean' ? `c${i}[slot] !== 0` : `c${i}[slot]`
}

/** What column `c${i}` holds for a value. For a name that is no choice, that is `undefined`. */
export function storedSource(i: number, value: string, { choice }: TypeInfo): string {
  return choice?.indexSource(i, value) ?? value
}

/** `fits`. */
export function fitsSource(i: number, value: string, type: TypeInfo): string {
  const { holds, min, max } = type
  if (holds === 'choice') return `${storedSource(i, value, type)} !== undefined`
  if (holds === 'object') return 'true'
  if (holds === 'integer')
    return `typeof ${value} === 'number' && (${value} ${min < 0 ? '|' : '>>>'} 0) === ${value} && ${value} >= ${min} && ${value} <= ${max}`
  return `typeof ${value} === '${holds === 'float' || holds === 'entity' ? 'number' : holds}'`
}

/** Records of one shape have one class everywhere, so a function that many systems share sees just that one. */
function recordClass(layout: Layout): unknown {
  const forFields = (write: (i: number) => string) => layout.names.map((_, i) => write(i)).join('')
  const scalars = layout.names.map((_, i) => `v${i}`)
  const assign = ({ columns: [i] }: Declared, field: number) =>
    `this[name${i}] = ${layout.nesting?.valueSource(field, scalars) ?? scalars[i]};`
  const source = () => `${forFields((i) => `const name${i} = names[${i}];`)}
    function Record(${scalars}) { ${layout.declared.map(assign).join('')} }
    Record.prototype = Object.prototype
    return Record`
  return once(shapeOf(layout), () => compile(source(), [layout]))
}

function shapeOf({ declared }: Layout): string {
  return JSON.stringify(declared.map(({ name, spec }) => [name, spec.type, spec.choices]))
}

function once<T>(key: string, make: () => T): T {
  const value = (kept.get(key) as T | undefined) ?? make()
  kept.set(key, value)
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value as string)
  return value
}

function compile<T>(source: string, layouts: readonly Layout[], classes?: unknown[]): T {
  const names = layouts.flatMap(({ declared }) => declared.flatMap(({ name, columns }) => columns.map(() => name)))
  const choices = layouts.flatMap(({ types }) => types.map(({ choice }) => choice))
  const constants = choices.map((choice, i) => choice?.constantsSource(i))
  // The serial keeps V8 from finding equal source in its cache, and sharing what it has learnt about that.
  return new Function('names', 'choices', 'classes', `'use strict';${constants.join('')}${source} // ${serial++}`)(
    names,
    choices,
    classes,
  )
}
