import { CASES, type CaseName } from '../cases/index'
import { checkRows } from '../check'
import type { Trial } from '../contender'
import { CONTENDERS, type ContenderName } from '../contenders/index'

/** What one process runs. */
export interface Entry {
  contender: ContenderName
  case: CaseName
  size: number
}

/** A contender's worlds, with a count of the ticks that they have run. */
export class Run {
  #ticks = 0

  constructor(
    private readonly trials: Trial[],
    private readonly expected: (ticks: number) => number[][],
  ) {}

  async advance(ticks: number): Promise<void> {
    const { trials } = this
    for (let tick = 0; tick < ticks; tick++) {
      for (let i = 0; i < trials.length; i++) {
        const pending = trials[i].tick()
        if (pending) await pending
      }
    }
    this.#ticks += ticks
  }

  /** Throws if the worlds do not hold what they should after all the ticks so far. Ends the run either way. */
  finish(): void {
    const rows = this.trials.flatMap((trial) => trial.read())
    for (const trial of this.trials) trial.dispose?.()
    checkRows(rows, this.expected(this.#ticks))
  }
}

/**
 * Loads the library and makes the case's data. The function that it gives builds the worlds, or gives `undefined` if
 * the contender sits this case out.
 */
export async function prepare(entry: Entry): Promise<() => Promise<Run | undefined>> {
  const contender = await CONTENDERS[entry.contender].load()
  contender.crowd?.()
  const workload = CASES[entry.case].make(entry.size)
  return async () => {
    const trials = await workload.start(contender)
    return trials && new Run(trials, workload.expected)
  }
}
