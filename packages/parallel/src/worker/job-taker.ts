import type { Definition } from '../kernel/definition'
import { type JobBoard, partsLeft } from '../protocol/job-board'
import type { Binding } from '../protocol/messages'
import { PartRunner } from '../protocol/part-runner'
import { BUSY, ENDED, IDLE, SPINS, type WorkerStatus } from '../protocol/worker-status'
import { ReleasedMemory } from './released-memory'

/** A worker's side of fork and join. */
export class JobTaker {
  private readonly runners = new Map<number, PartRunner>()
  private readonly released = new ReleasedMemory()

  constructor(
    private readonly kernels: ReadonlyMap<string, Definition>,
    private readonly board: JobBoard,
    private readonly status: WorkerStatus,
  ) {}

  bind(binding: Binding): void {
    const kernel = this.kernels.get(binding.kernel)
    // The pool reports a kernel that is not served. Until then, its parts are left to other threads.
    if (kernel) this.runners.set(binding.id, new PartRunner(kernel, binding))
  }

  release(id: number): void {
    const runner = this.runners.get(id)
    this.runners.delete(id)
    if (runner) this.released.add(runner.binding)
  }

  /** Works and sleeps until a message is on its way, which only the event loop can deliver. */
  workUntilMessage(received: number): void {
    const { board, status } = this
    for (;;) {
      // The ticket is read first, so that whatever is announced after the other checks ends the sleep.
      const { ticket } = board
      if (status.messagesSent !== received || status.state === ENDED) return
      if (partsLeft(ticket) > 0 && this.takePart(ticket)) continue
      let spins = SPINS
      while (spins > 0 && board.ticket === ticket) spins--
      if (spins === 0) board.sleepWhile(ticket)
    }
  }

  /** False if this worker cannot help with the job. */
  private takePart(ticket: number): boolean {
    const { board, status } = this
    const runner = this.runners.get(board.bindingId)
    // It is busy before it claims, so that the calling thread never misses a part in progress.
    if (!runner || !status.change(IDLE, BUSY)) return false
    const part = board.claim(ticket)
    if (part >= 0) {
      status.countPart()
      try {
        runner.runPart(board, part)
      } catch (thrown) {
        // A worker that was given up on must not cancel a later job.
        if (status.state === BUSY) board.cancel()
        status.reportFailure(part, thrown)
      }
    }
    status.change(BUSY, IDLE)
    return true
  }
}
