import type { World } from '@escapement/core'
import { ReactError } from './react-error'

function show(value: unknown): string {
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'an array' : 'an object'
  return typeof value === 'string' ? JSON.stringify(value) : String(value)
}

export function check(valid: boolean, what: string, expected: string, value: unknown): void {
  if (!valid) throw new ReactError('invalid-argument', `${what} must be ${expected}, not ${show(value)}.`)
}

export function checkFunction(what: string, value: unknown): void {
  check(typeof value === 'function', what, 'a function', value)
}

export function checkWorld(what: string, world: World): void {
  check(typeof world?.onFrameEnd === 'function', what, 'the result of createWorld()', world)
}
