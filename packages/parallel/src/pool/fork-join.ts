import type { Slot, SystemContext } from '@escapement/core'
import { ParallelError } from '../errors/parallel-error'
import { canBlock, nowMs } from '../host/host'
import { partsLeft } from '../protocol/job-board'
import type { PartRunner } from '../protocol/part-runner'
import { BUSY, ENDED, type Failure, STARTING } from '../protocol/worker-status'
import type { WorkerHandle } from './worker-handle'
import type { Workers } from './workers'

const HALF_DONE = 'Some entities were not updated, so restore the world or end it. The worker will be replaced.'

/** The calling thread's side of a job. */
export class ForkJoin {
  /** How many threads did a part of the last job. */
  threads = 1
  /** How long the calling thread worked on it, and on how many matches. */
  ownMs = 0
  ownSlots = 0
  private readonly mayBlock = canBlock()

  constructor(
    private readonly workers: Workers,
    private readonly timeoutMs: number,
  ) {}

  run(runner: PartRunner, slots: readonly Slot[], context: SystemContext, numbers: Float64Array): void {
    const { board, handles } = this.workers
    for (const handle of handles) if (handle.status.state !== STARTING) handle.bind(runner.binding)
    board.open(runner.binding.id, slots, handles.length + 1, context, numbers)
    const ownFailure = this.work(runner)
    this.join(handles, ownFailure)
  }

  private work(runner: PartRunner): Failure | undefined {
    const { board } = this.workers
    const startedMs = nowMs()
    this.ownSlots = 0
    for (let { ticket } = board; partsLeft(ticket) > 0; { ticket } = board) {
      const part = board.claim(ticket)
      if (part < 0) continue
      try {
        this.ownSlots += runner.runPart(board, part)
      } catch (thrown) {
        board.cancel()
        return { part, thrown }
      }
    }
    this.ownMs = nowMs() - startedMs
    return undefined
  }

  /** Parts are claimed in order, so the lowest that threw has the error that one thread would have met. */
  private join(handles: readonly WorkerHandle[], ownFailure: Failure | undefined): void {
    let first = ownFailure
    let lost: ParallelError | undefined
    let leftMs = this.timeoutMs
    this.threads = 1
    for (const handle of handles) {
      const { status } = handle
      leftMs = status.waitWhileBusy(leftMs, this.mayBlock)
      // A worker may look busy again for a moment, as it tries for a part that has gone.
      const hung = leftMs <= 0 && status.state === BUSY
      const helped = status.takePartCount() > 0
      if (hung || (helped && status.state === ENDED)) {
        this.workers.remove(handle)
        lost ??= hung ? this.timeout() : new ParallelError('worker-failed', `A worker died in its part. ${HALF_DONE}`)
        continue
      }
      if (helped) this.threads++
      const failure = status.takeFailure()
      if (failure && (!first || failure.part < first.part)) first = failure
    }
    if (lost) throw lost
    if (first) throw first.thrown
  }

  private timeout(): ParallelError {
    const what = `A worker did not finish its part within ${this.timeoutMs} ms (timeoutMs): it hangs, or has died.`
    return new ParallelError('worker-timeout', `${what} ${HALF_DONE}`)
  }
}
