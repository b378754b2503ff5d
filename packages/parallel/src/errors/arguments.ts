import { fail } from './parallel-error'

/** Anything can be thrown or passed, even a value that cannot be turned into a string. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'function') return value.name ? `the function ${value.name}` : 'a function'
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'an array' : 'an object'
  return String(value)
}

export function checkArgument(valid: boolean, what: string, expected: string, value: unknown): void {
  if (!valid) fail('invalid-argument', `${what} must be ${expected}, not ${show(value)}.`)
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A misspelt option would otherwise be ignored in silence. */
export function checkOptions(owner: string, options: unknown, known: readonly string[]): void {
  checkArgument(isRecord(options), `The options of ${owner}`, 'an object', options)
  for (const key in options as object) {
    if (!known.includes(key))
      fail('invalid-argument', `"${key}" is not an option of ${owner}: use ${known.join(', ')}.`)
  }
}

/** The body of an async function or a generator does not finish inside the call. */
export function checkSynchronous(what: string, value: unknown): void {
  const valid = typeof value === 'function' && !(Symbol.toStringTag in value)
  checkArgument(valid, what, 'a function that is neither async nor a generator', value)
}
