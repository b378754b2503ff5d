import { fail } from './actor-error'
import { show } from './wording'

export function checkArgument(valid: boolean, what: string, expected: string, value: unknown): void {
  if (!valid) fail('invalid-argument', `${what} must be ${expected}, not ${show(value)}.`)
}

/** A misspelt option would otherwise be ignored in silence. */
export function checkKeys(what: string, options: unknown, known: readonly string[]): void {
  checkArgument(isRecord(options), what, 'an object', options)
  for (const key in options as object) {
    if (!known.includes(key)) fail('invalid-argument', `${what} cannot have "${key}". Use ${known.join(', ')}.`)
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const isName = (value: unknown): value is string => typeof value === 'string' && value !== ''

/** True of async functions and generators, whose bodies do not finish inside the call. */
export const isAsyncOrGenerator = (code: unknown): boolean =>
  typeof code === 'function' && (code as { [Symbol.toStringTag]?: string })[Symbol.toStringTag] !== undefined

export function checkUnit(unit: unknown): void {
  checkArgument(unit === undefined || unit === 'ms' || unit === 'seconds', 'unit', '"ms" or "seconds"', unit)
}

export function checkTransient(transient: unknown): void {
  checkArgument(transient === undefined || typeof transient === 'boolean', 'transient', 'true or false', transient)
}

export function checkCallback(what: string, value: unknown): void {
  checkArgument(value === undefined || typeof value === 'function', what, 'a function', value)
}
