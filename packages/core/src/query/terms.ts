import type { AnyComponent } from '../component/component'
import { fail } from '../errors/core-error'

/** A query term made by {@link not} or {@link anyOf}. */
export interface Filter {
  /** Which of the two it is. */
  readonly operator: 'not' | 'anyOf'
  /** The components that it speaks of. */
  readonly components: readonly AnyComponent[]
}

/** One condition of a query: a component that must be present, or a {@link Filter}. */
export type Term = AnyComponent | Filter

/**
 * Matches entities that have none of these components.
 *
 * @example
 * ```ts
 * world.query(Position, not(Frozen))
 * ```
 */
export function not(...components: AnyComponent[]): Filter {
  return filter('not', components)
}

/**
 * Matches entities that have at least one of these components.
 *
 * @example
 * ```ts
 * world.query(Position, anyOf(Ship, Station))
 * ```
 */
export function anyOf(...components: AnyComponent[]): Filter {
  return filter('anyOf', components)
}

function filter(operator: Filter['operator'], components: AnyComponent[]): Filter {
  if (components.length === 0) fail('invalid-argument', `${operator}() needs at least one component.`)
  return { operator, components }
}
