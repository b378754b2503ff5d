import type { System } from '../api/system'
import { Scope } from '../context/scope'
import { fail } from '../errors/core-error'
import type { UndoLog } from '../errors/undo-log'
import type { Installed } from '../schedule/installed'
import type { Engine } from '../world/engine'
import { keepItems } from './keep'

/**
 * Sets up the new systems while the old ones stay whole, since a teardown cannot be undone. Returns the function that tears
 * the old ones down, and gives what that threw.
 */
export function swapSchedule(
  engine: Engine,
  before: readonly System[],
  after: readonly System[],
  undo: UndoLog,
): () => unknown[] {
  const { schedule, customStates } = engine
  const { installed, everAdded } = schedule
  const old = new Map(installed)
  const [had, has] = [before, after].map((systems) => new Set(systems.map(({ name }) => name)))
  // One that the game has removed stays away, and one that was not loaded again is not set up again.
  const wanted = after.filter(({ name }) => old.has(name) || !had.has(name))
  const arriving = wanted.filter((system) => !before.includes(system))
  const leaving = before.flatMap((system) => (after.includes(system) ? [] : (old.get(system.name) ?? [])))

  undo.push(() => {
    schedule.replan()
    schedule.sorted = undefined
  })
  keepItems(undo, installed, everAdded)
  keepSystemStates(undo, customStates)
  undo.push(() => tearDown([...installed.values()].filter((entry) => old.get(entry.system.name) !== entry)))
  const allowTeardown = holdTeardown(leaving)
  undo.push(allowTeardown)

  // All leave the plan first, so that no old order stands against a new one.
  for (const { system } of leaving) schedule.plan.set(system.name, undefined)
  const states = [...customStates.byName.values()].filter(({ owner }) => leaving.some(({ scope }) => scope === owner))
  for (const state of states) undo.keep(state, 'owner')
  for (const system of arriving) {
    // A state is handed over within one system's name, and an edit may have moved it to another.
    for (const state of states) state.owner = new Scope(system.name, true)
    setUp(engine, system)
  }
  for (const name of had) {
    if (has.has(name)) continue
    installed.delete(name)
    everAdded.delete(name)
  }
  for (const name of orderOfAdding([...installed.keys()], wanted, old)) {
    const entry = installed.get(name) as Installed
    installed.delete(name)
    installed.set(name, entry)
  }
  schedule.sorted = undefined
  // Refuses an order against a system that is gone.
  schedule.passes()
  allowTeardown()
  return () => tearDown(leaving)
}

/** What a set-up has installed for the whole world stays, since that is done only once. */
function keepSystemStates(undo: UndoLog, { byName }: Engine['customStates']): void {
  const old = [...byName]
  undo.push(() => {
    const ofWorld = [...byName].filter(([, { owner }]) => !owner)
    byName.clear()
    for (const [name, state] of [...old, ...ofWorld]) byName.set(name, state)
  })
}

function setUp({ schedule, entities }: Engine, system: System): void {
  const before = entities.alive.version()
  schedule.add(system, false)
  if (entities.alive.version() === before) return
  fail(
    'needs-reload',
    `The set-up of system "${system.name}" spawns or despawns, and would do so again after each edit. Do that where the world is made, or in a tick, and reload.`,
  )
}

function holdTeardown(entries: readonly Installed[]): () => void {
  for (const entry of entries) entry.teardown = () => {}
  return () => {
    for (const entry of entries) Reflect.deleteProperty(entry, 'teardown')
  }
}

function tearDown(entries: readonly Installed[]): unknown[] {
  const errors: unknown[] = []
  for (const entry of [...entries].reverse()) {
    try {
      entry.teardown()
    } catch (error) {
      errors.push(error)
    }
  }
  return errors
}

/** The module's systems in its order, as in a new world. Each other system stays first, last, or just before the same one. */
function orderOfAdding(all: string[], wanted: readonly System[], old: ReadonlyMap<string, unknown>): string[] {
  const ahead = new Map(wanted.map(({ name }) => [name, [] as string[]]))
  let first: string[] | undefined
  let others: string[] = []
  for (const name of all) {
    if (!ahead.has(name)) others.push(name)
    else if (old.has(name)) {
      if (first) ahead.set(name, others)
      first ??= others
      others = []
    }
  }
  const own = [...ahead].flatMap(([name, list]) => [...list, name])
  return first ? [...first, ...own, ...others] : [...others, ...own]
}
