import { fail } from './core-error'
import { show, suggest } from './wording'

export function badArgument(what: string, expected: string, value: unknown): never {
  fail('invalid-argument', `${what} must be ${expected}, not ${show(value)}.`)
}

/** Names key the save format, where NUL separates them. */
export function checkName(kind: string, name: unknown): void {
  if (typeof name !== 'string' || !name || name.includes('\0')) {
    badArgument(`The name of ${kind}`, 'a non-empty string without NUL', name)
  }
}

export function checkInteger(what: string, value: number, min: number, max = Number.MAX_SAFE_INTEGER): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    badArgument(what, `a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ' up'}`, value)
  }
}

export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') badArgument(what, 'a function', value)
}

/** A misspelt option would otherwise be ignored in silence. */
export function checkOptions(owner: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || !options) badArgument(`The options of ${owner}`, 'an object', options)
  for (const key in options) {
    if (!known.includes(key)) {
      fail('invalid-argument', `"${key}" is not an option of ${owner}: use ${known.join(', ')}.${suggest(key, known)}`)
    }
  }
}

export function duplicateName(kinds: string, name: string, remedy = 'Define it once, or rename one.'): never {
  fail('duplicate-name', `Two ${kinds} in this world are named "${name}". ${remedy}`)
}

export function differentShapes(kinds: string, name: string, difference: string): never {
  duplicateName(
    kinds,
    name,
    `They differ: ${difference}. Make them alike, or rename one; after a hot edit, make a new world.`,
  )
}
