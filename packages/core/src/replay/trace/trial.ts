import type { ReplayAccess } from '../../api/replay-access'
import type { Input, StepObserver } from '../../context/step-observers'
import { inSequence, type Saved } from '../../format/image'
import { canonical } from '../../format/snapshot-file'
import { sameImage } from '../common/images'

/** All that it takes to run one tick. */
export interface TickStart {
  readonly saved: Saved
  readonly stepMs: number
  /** Gives the tick's inputs, from those that wait once its hooks have run. */
  inputs(waiting: readonly Input[]): readonly Input[]
}

/**
 * Runs one tick as a re-run that only `observer` sees, and puts the world back, even after a throw. The game's rollback
 * and recorder never learn of it.
 */
export function runTrial(access: ReplayAccess, start: TickStart, observer: StepObserver): void {
  const { observers, phase } = access
  const { list } = observers
  const { rerun } = phase
  const putBack = prepareReturn(access)
  observers.list = [{ ...observer, supplyInputs: start.inputs }]
  try {
    // Even for the next tick: systems then change decoded copies, and the game's own objects stay untouched.
    access.load(start.saved, true)
    phase.rerun = true
    access.step(start.stepMs)
  } finally {
    phase.rerun = rerun
    observers.list = []
    try {
      putBack()
    } finally {
      observers.list = list
    }
  }
}

/** A restore alone would lose the transient data of entities that the trial lacked, and replace every saved object. */
function prepareReturn(access: ReplayAccess): () => void {
  const home = access.capture()
  const undo = inSequence(access.state.parts.map((part) => part.checkpoint()))
  const timings = access.schedule.passes().step.map((entry) => [entry, { ...entry.timing }] as const)
  return () => {
    for (const [entry, timing] of timings) entry.timing = timing
    access.load(home, true)
    undo()
    access.interpolation.beforeTick()
    // A system that holds on to one of the game's objects has changed it after all.
    if (!sameImage(canonical(access.capture().image), canonical(home.image))) access.load(home, true)
    else access.snapshots.restored.notifyAll(access.phase.tick)
  }
}
