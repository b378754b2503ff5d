import type { AnyComponent } from '../component/component'
import type { Layout } from '../component/layout'
import { fail } from '../errors/core-error'

/** Anything that bitECS takes for a component: one of ours, a plain one, or a relation's pair. */
export type Ref = Record<PropertyKey, unknown>
export type OurRef = Ref & AnyComponent & { readonly layout: Layout }

export const IS_PAIR = Symbol.for('bitecs-isPairComponent')
export const RELATION = Symbol.for('bitecs-relation')
export const TARGET = Symbol.for('bitecs-pairTarget')

export function isOurs(ref: unknown): ref is OurRef {
  return typeof ref === 'function' && (ref as { layout?: Layout }).layout?.component === ref
}

export function refuse(what: string, remedy: string): never {
  fail('bitecs-misuse', `${what}. ${remedy}.`)
}

/** bitECS takes any object for a component, so one of these would match nothing and add nothing, in silence. */
export function refuseLookalike(ref: Ref): void {
  const holdsOurs = (list: unknown) => Array.isArray(list) && isOurs(list[0]?.component ?? list[0])
  if (holdsOurs(ref.parts)) refuse(`bitECS cannot take prefab "${ref.name}"`, 'Use world.spawn or world.add')
  if (ref.kind === 'relation' && ref.schema) refuse(`bitECS cannot take relation "${ref.name}"`, 'Use world.relation')
  if (typeof ref.operator === 'string' && holdsOurs(ref.components)) {
    refuse(`bitECS cannot take the term ${ref.operator}()`, "Use bitECS's own Not and Or, or world.query")
  }
}
