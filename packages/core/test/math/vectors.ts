import { argumentsFor, NAMES } from './arguments'

type Functions = Record<string, (...values: number[]) => number>

const view = new DataView(new ArrayBuffer(8))
const hex = (word: number) => (word >>> 0).toString(16).padStart(8, '0')

/** Engines may give any NaN, and no program can rely on which. */
function bitsOf(value: number): string {
  view.setFloat64(0, value)
  return Number.isNaN(value) ? 'NaN' : hex(view.getInt32(0)) + hex(view.getInt32(4))
}

/** FNV-1a. */
function digest(text: string): string {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return hex(hash)
}

/** For each function: the bits of 20 calls, which show what changed, and a digest of 20,000, which shows whether. */
export function vectorsOf(math: Functions): string[] {
  return NAMES.flatMap((name) => {
    const calls = argumentsFor(name, 20_000)
    const results = calls.map((values) => bitsOf(math[name](...values)))
    const shown = calls.slice(0, 20).map((values, i) => `${name} ${values.map(bitsOf).join(' ')} = ${results[i]}`)
    return [...shown, `${name} digest = ${digest(results.join())}`]
  })
}
