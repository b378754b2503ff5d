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
 * import { component, createWorld, f32, not } from '@escapement/core'
 *
 * const Position = component('Position', { x: f32, y: f32 })
 * const Frozen = component('Frozen')
 * const world = createWorld()
 * world.spawn(Position)
 * world.spawn(Position, Frozen)
 * console.log(world.query(Position, not(Frozen)).count) // => 1
 * ```
 * @see docs/world.md#queries
 */
export function not(...components: AnyComponent[]): Filter {
  return filter('not', components)
}

/**
 * Matches entities that have at least one of these components.
 *
 * @example
 * ```ts
 * import { anyOf, component, createWorld } from '@escapement/core'
 *
 * const Ship = component('Ship')
 * const Station = component('Station')
 * const world = createWorld()
 * world.spawn(Ship)
 * world.spawn(Station)
 * console.log(world.query(anyOf(Ship, Station)).count) // => 2
 * ```
 * @see docs/world.md#queries
 */
export function anyOf(...components: AnyComponent[]): Filter {
  return filter('anyOf', components)
}

function filter(operator: Filter['operator'], components: AnyComponent[]): Filter {
  if (components.length === 0) fail('invalid-argument', `${operator}() needs at least one component.`)
  return { operator, components }
}
