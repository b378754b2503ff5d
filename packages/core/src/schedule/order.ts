import { namesOf, STAGES, type System, stageOf } from '../api/system'
import { fail } from '../errors/core-error'
import { suggest } from '../errors/wording'

/**
 * Sorts by stage, then by order of registration, except that a system's predecessors move up to just ahead of it.
 * Names that are not in `systems` are passed over.
 */
export function orderSystems(systems: ReadonlyMap<string, System>): System[] {
  const all = [...systems.values()]
  const rank = (system: System) => STAGES.indexOf(stageOf(system))
  const earlier = new Map<System, System[]>(all.map((system) => [system, []]))
  const constrain = (first: System | undefined, second: System | undefined) => {
    if (!first || !second) return
    if (rank(first) > rank(second)) {
      fail(
        'impossible-order',
        `System "${first.name}" (stage ${stageOf(first)}) cannot run before "${second.name}" (stage ${stageOf(second)}). Put them in one stage.`,
      )
    }
    earlier.get(second)?.push(first)
  }
  for (const system of all) {
    for (const name of namesOf(system.options.before)) constrain(system, systems.get(name))
    for (const name of namesOf(system.options.after)) constrain(systems.get(name), system)
  }

  const placed = new Set<System>()
  const path: System[] = []
  const place = (system: System) => {
    if (placed.has(system)) return
    if (path.includes(system)) {
      const cycle = [...path.slice(path.indexOf(system)), system].reverse().map(({ name }) => `"${name}"`)
      fail(
        'impossible-order',
        `Each of these systems must run before the next: ${cycle.join(' → ')}. Drop one before or after.`,
      )
    }
    path.push(system)
    for (const other of earlier.get(system)?.sort((a, b) => all.indexOf(a) - all.indexOf(b)) ?? []) place(other)
    path.pop()
    placed.add(system)
  }
  for (const system of [...all].sort((a, b) => rank(a) - rank(b))) place(system)
  return [...placed]
}

export function checkReferences(systems: Iterable<System>, known: ReadonlySet<string>): void {
  for (const { name, options } of systems) {
    for (const side of ['before', 'after'] as const) {
      for (const other of namesOf(options[side])) {
        if (known.has(other)) continue
        const remedy = suggest(other, known) || ' Add it before the world runs.'
        fail('unknown-system', `System "${name}" runs ${side} "${other}", which does not exist.${remedy}`)
      }
    }
  }
}
