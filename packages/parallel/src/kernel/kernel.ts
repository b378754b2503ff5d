import type { AnyComponent } from '@escapement/core'
import { checkArgument, checkOptions, checkSynchronous, isRecord } from '../errors/arguments'
import { fail } from '../errors/parallel-error'
import { type DeclaredComponent, type Definition, numericFields } from './definition'
import type { Kernel, KernelOptions, NumberArray } from './types'

/**
 * Defines a loop over columns that can be split among threads. Its query is the components that it writes and reads.
 *
 * The result is the same on any number of threads if it writes only the slots that it is given, and reads nothing that
 * is written for another slot.
 *
 * @example
 * ```ts
 * import { component, createWorld, f32 } from '@escapement/core'
 * import { createPool, kernel } from '@escapement/parallel'
 *
 * const Position = component('Position', { x: f32 })
 * const Velocity = component('Velocity', { x: f32 })
 * const move = kernel('move', {
 *   writes: { position: Position },
 *   reads: { velocity: Velocity },
 *   run(slots, { position, velocity }, { dt }) {
 *     for (const slot of slots) position.x[slot] += velocity.x[slot] * dt
 *   },
 * })
 *
 * const world = createWorld()
 * world.addSystem(createPool({ workers: 0 }).system(move))
 * const ship = world.spawn(Position, Velocity({ x: 4 }))
 * world.step(500)
 * console.log(world.get(ship, Position).x) // => 2
 * ```
 * @see docs/parallel.md#running-a-system-on-workers
 */
export function kernel<
  Writes extends Record<string, AnyComponent>,
  Reads extends Record<string, AnyComponent> = Record<never, never>,
  Lookups extends Record<string, AnyComponent> = Record<never, never>,
  Given extends { readonly [K in keyof Given]: number | NumberArray } = Record<never, never>,
>(name: string, options: KernelOptions<Writes, Reads, Lookups, Given>): Kernel {
  checkArgument(typeof name === 'string' && name !== '', 'The name of a kernel', 'a non-empty string', name)
  const owner = `kernel "${name}"`
  checkOptions(owner, options, ['writes', 'reads', 'lookups', 'with', 'params', 'run'])
  const { with: further = [], params, run } = options
  checkArgument(Array.isArray(further), `with of ${owner}`, 'an array of query terms', further)
  checkSynchronous(`run of ${owner}`, run)
  if (params !== undefined) checkSynchronous(`params of ${owner}`, params)

  const writes = declare(`writes of ${owner}`, options.writes, true)
  const reads = declare(`reads of ${owner}`, options.reads ?? {}, false)
  const components = [...writes, ...reads, ...declare(`lookups of ${owner}`, options.lookups ?? {}, false)]
  if (writes.length === 0) fail('invalid-argument', `writes of ${owner} is empty, so it could have no effect.`)
  checkDistinct(owner, components)

  const terms = [...[...writes, ...reads].map(({ component }) => component), ...further]
  const definition: Definition = { name, kind: 'kernel', components, terms, params, run: run as Definition['run'] }
  return definition
}

/** A relation has a schema too, but cannot be called. */
const isComponent = (value: unknown) => typeof value === 'function' && 'schema' in value

function declare(what: string, components: Record<string, AnyComponent>, written: boolean): DeclaredComponent[] {
  checkArgument(isRecord(components), what, 'an object, such as { position: Position }', components)
  return Object.entries(components).map(([key, component]) => {
    checkArgument(isComponent(component), `${key} in ${what}`, 'a component', component)
    if (numericFields(component).length === 0) {
      fail('invalid-argument', `${component.name} in ${what} has no numeric field. To match on it, list it in "with".`)
    }
    return { key, component, written }
  })
}

function checkDistinct(owner: string, components: readonly DeclaredComponent[]): void {
  components.forEach(({ key, component }, index) => {
    for (const earlier of components.slice(0, index)) {
      if (earlier.key === key) fail('duplicate-name', `Two components of ${owner} are called "${key}". Rename one.`)
      if (earlier.component.name === component.name) {
        fail('invalid-argument', `${component.name} is declared twice in ${owner}. What it writes, it may also read.`)
      }
    }
  })
}
