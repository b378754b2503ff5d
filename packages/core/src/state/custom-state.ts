import type { Phase } from '../context/phase'
import type { Scope } from '../context/scope'
import { checkFunction, checkName, duplicateName } from '../errors/arguments'
import { loading, saving } from '../format/codec'
import type { Capture, Source, StatePart } from '../format/image'
import { sectionKey } from '../format/section-key'

/**
 * State that lives outside components and resources, such as a physics engine, and takes part in hashes, snapshots and
 * rollback.
 *
 * @example
 * ```ts
 * let wave = 0
 * world.addState('wave', {
 *   save: () => wave,
 *   load: (data) => () => { wave = (data as number | undefined) ?? 0 },
 * })
 * ```
 */
export interface CustomState<Held = unknown> {
  /** Gives the state as plain data (see {@link Codec}). `undefined` stores nothing. */
  save(): unknown
  /**
   * Gives anything to keep by reference beside the data, such as objects that must keep their identity. It comes back
   * to `load` in a rollback, or when this world restores the very array that its `snapshot()` returned.
   */
  hold?(): Held
  /**
   * Checks the data without changing anything, and returns the function that applies it. That runs after entities,
   * components and resources are back. `data` is `undefined` if the snapshot has none.
   */
  load(data: unknown, held: Held | undefined): () => void
}

export class CustomStates implements StatePart {
  readonly byName = new Map<string, { state: CustomState; owner: Scope | undefined }>()

  constructor(private readonly phase: Phase) {}

  add(name: string, state: CustomState): () => void {
    checkName('a custom state', name)
    checkFunction(`save of state "${name}"`, state?.save)
    checkFunction(`load of state "${name}"`, state.load)
    if (state.hold !== undefined) checkFunction(`hold of state "${name}"`, state.hold)
    const entry = { state, owner: this.phase.settingUp }
    const old = this.byName.get(name)
    // A replacement is set up while the system that it replaces is still there.
    if (old && (old.owner === entry.owner || old.owner?.name !== entry.owner?.name))
      duplicateName('custom states', name)
    this.byName.set(name, entry)
    this.phase.settingUp?.ifSetupFails.push(() => old && this.byName.set(name, old))
    return () => {
      if (this.byName.get(name) === entry) this.byName.delete(name)
    }
  }

  save(out: Capture): void {
    for (const [name, { state }] of this.byName) {
      const bytes = saving(`State "${name}"`, () => {
        const data = state.save()
        if (state.hold) out.held.set(name, state.hold())
        return data
      })
      // Tag 0 is undefined.
      if (bytes[0] !== 0) out.image.set(sectionKey.state(name), bytes)
    }
  }

  load(input: Source): () => void {
    const commits = [...this.byName].map(([name, { state }]) => {
      const what = `State "${name}"`
      const commit = loading(what, input.take(sectionKey.state(name)), (data) =>
        state.load(data, input.saved.held.get(name)),
      )
      checkFunction(`What load of state "${name}" returns`, commit)
      return () => loading(what, undefined, () => commit())
    })
    return () => {
      for (const commit of commits) commit()
    }
  }
}
