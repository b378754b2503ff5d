import type { Phase } from '../context/phase'
import type { Scope } from '../context/scope'
import { checkFunction, checkName, duplicateName } from '../errors/arguments'
import { loading, saving } from '../format/codec'
import { decodeData, encodeData } from '../format/data'
import type { Capture, Source } from '../format/image'
import { sectionKey } from '../format/section-key'

/**
 * State that lives outside components and resources, such as a physics engine, and takes part in hashes, snapshots and
 * rollback.
 *
 * @example
 * ```ts
 * import { createWorld, type CustomState } from '@escapement/core'
 *
 * let wave = 1
 * const waves: CustomState = {
 *   save: () => wave,
 *   load: (data) => () => {
 *     wave = (data as number | undefined) ?? 1
 *   },
 * }
 *
 * const world = createWorld()
 * world.addState('waves', waves)
 * const saved = world.snapshot()
 * wave = 2
 * world.restore(saved)
 * console.log(wave) // => 1
 * ```
 * @see docs/determinism.md#custom-state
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
  /**
   * Gives the function that puts this state back as it is now, for when a restore fails halfway. That runs after
   * entities, components and resources are back. Without it, the state is backed up through `save`, `hold` and `load`,
   * so write one only if `save` can fail, or if `load` would not bring back the very same objects.
   *
   * @example
   * ```ts
   * import { createWorld } from '@escapement/core'
   *
   * let path = [1, 2]
   * createWorld().addState('path', {
   *   save: () => path,
   *   load: (data) => () => void (path = data as number[]),
   *   prepareUndo() {
   *     const kept = path
   *     return () => void (path = kept)
   *   },
   * })
   * ```
   */
  prepareUndo?(): () => void
}

/** One custom state's share of a restore, checked and ready. Applying it runs the user's code, so it can still fail. */
export interface PendingState {
  readonly what: string
  apply(): void
  /** Returns the way back, or `undefined` if the state cannot be saved now. */
  backUp(): (() => void) | undefined
}

export class CustomStates {
  readonly byName = new Map<string, { state: CustomState; owner: Scope | undefined }>()

  constructor(private readonly phase: Phase) {}

  add(name: string, state: CustomState): () => void {
    checkName('a custom state', name)
    checkFunction(`save of state "${name}"`, state?.save)
    checkFunction(`load of state "${name}"`, state.load)
    if (state.hold !== undefined) checkFunction(`hold of state "${name}"`, state.hold)
    if (state.prepareUndo !== undefined) checkFunction(`prepareUndo of state "${name}"`, state.prepareUndo)
    const entry = { state, owner: this.phase.settingUp }
    const old = this.byName.get(name)
    // A replacement is set up while the system that it replaces is still there.
    if (old && (old.owner === entry.owner || old.owner?.name !== entry.owner?.name))
      duplicateName('custom states', name)
    this.byName.set(name, entry)
    this.phase.settingUp?.ifSetupFails.push(() => old && this.byName.set(name, old))
    if (old) {
      const what = `State "${name}"`
      this.phase.settingUp?.afterSetup.push(() => this.byName.get(name) === entry && handOver(what, old.state, state))
    }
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

  load(input: Source): PendingState[] {
    return Array.from(this.byName, ([name, { state }]) => {
      const what = `State "${name}"`
      const held = input.saved.held.get(name)
      const commit = loading(what, input.take(sectionKey.state(name)), (data) => state.load(data, held))
      checkFunction(`What load of state "${name}" returns`, commit)
      return { what, apply: () => loading(what, undefined, () => commit()), backUp: () => backUp(what, state) }
    })
  }
}

function backUp(what: string, state: CustomState): (() => void) | undefined {
  if (state.prepareUndo) {
    const undo = loading(what, undefined, () => state.prepareUndo?.())
    checkFunction(`${what}: what its prepareUndo returns`, undo)
    return undo
  }
  const saved = trySave(state)
  return saved && (() => state.load(decodeData(saved.bytes), saved.held)())
}

function handOver(what: string, from: CustomState, to: CustomState): void {
  const saved = trySave(from)
  if (saved) loading(what, saved.bytes, (data) => to.load(data, saved.held)())
}

/** A state that cannot be saved may still be overwritten or replaced. The next hash reports the fault. */
function trySave(state: CustomState): { bytes: Uint8Array; held: unknown } | undefined {
  try {
    return { bytes: encodeData(state.save()), held: state.hold?.() }
  } catch {
    return undefined
  }
}
