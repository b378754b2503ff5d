import { SchedulerError, type SchedulerErrorCode } from './scheduler-error'

/** A test of a value, and the words that finish "it must be …". */
export type Rule = readonly [accepts: (value: unknown) => boolean, expected: string]

const isNumber = Number.isFinite as (value: unknown) => value is number

const isFunction = (value: unknown): boolean => typeof value === 'function'

export const FINITE: Rule = [isNumber, 'a finite number']
export const POSITIVE: Rule = [(value) => isNumber(value) && value > 0, 'a finite number above 0']
export const NOT_NEGATIVE: Rule = [(value) => isNumber(value) && value >= 0, 'a finite number, 0 or more']
export const COUNT: Rule = [(value) => Number.isInteger(value) && (value as number) > 0, 'a whole number, 1 or more']
export const FUNCTION: Rule = [isFunction, 'a function']

export function hasMethods(value: unknown, ...names: string[]): boolean {
  return names.every((name) => isFunction((value as Record<string, unknown> | undefined)?.[name]))
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the string "${value}"`
  if (typeof value === 'bigint') return `${value}n`
  if (isFunction(value)) return 'a function'
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** Returns `value` if the rule accepts it, and throws otherwise. */
export function check<T>(code: SchedulerErrorCode, what: string, value: T, rule: Rule): T {
  if (rule[0](value)) return value
  throw new SchedulerError(code, `${what} is ${describe(value)}, but it must be ${rule[1]}.`)
}

/** Checks every option that has a value. Unknown names are refused, since a misspelt one would do nothing in silence. */
export function checkOptions<T extends object>(owner: string, options: T, rules: Record<keyof T, Rule>): void {
  check('invalid-argument', `The options argument of ${owner}()`, options, [
    (value) => !!value && typeof value === 'object',
    'an object',
  ])
  const known = Object.keys(rules) as (keyof T & string)[]
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(rules, name)) {
      throw new SchedulerError('invalid-argument', `${owner}() has no option "${name}". It takes ${known.join(', ')}.`)
    }
  }
  for (const name of known) {
    if (options[name] !== undefined)
      check('invalid-argument', `Option ${name} of ${owner}()`, options[name], rules[name])
  }
}
