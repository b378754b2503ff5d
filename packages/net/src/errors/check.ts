import { fail } from './net-error'

export type Rule = readonly [accepts: (value: unknown) => boolean, expected: string]

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

export const withMethods = (expected: string, ...names: string[]): Rule => [
  (value) => isObject(value) && names.every((name) => typeof value[name] === 'function'),
  expected,
]

export const between = (min: number, max: number): Rule => [
  (value) => typeof value === 'number' && value >= min && value <= max,
  `a number from ${min} to ${max}`,
]

export const wholeBetween = (min: number, max: number): Rule => [
  (value) => Number.isInteger(value) && between(min, max)[0](value),
  `a whole number from ${min} to ${max}`,
]

export const textUpTo = (length: number): Rule => [
  (value) => typeof value === 'string' && value.length <= length,
  `a string of at most ${length} characters`,
]

export const BOOLEAN: Rule = [(value) => typeof value === 'boolean', 'true or false']
export const FUNCTION: Rule = [(value) => typeof value === 'function', 'a function']
export const DRIVER = withMethods('a driver, such as nodeDriver() or manualDriver()', 'now', 'schedule')

export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40))
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value)) return 'an array'
  return isObject(value) ? 'an object' : String(value)
}

export function check<T>(what: string, value: T, [accepts, expected]: Rule): T {
  return accepts(value) ? value : fail('invalid-argument', `${what} must be ${expected}, not ${show(value)}.`)
}

export function checkOptions(owner: string, options: unknown, rules: Record<string, Rule>, required: string[]): void {
  const given = check(`The options of ${owner}`, options as Record<string, unknown>, [isObject, 'an object'])
  for (const key of new Set([...Object.keys(given), ...required])) {
    if (!Object.hasOwn(rules, key)) {
      fail('invalid-argument', `${owner} has no option "${key}". Its options are ${Object.keys(rules).join(', ')}.`)
    }
    if (given[key] !== undefined || required.includes(key)) check(`${key} of ${owner}`, given[key], rules[key])
  }
}
