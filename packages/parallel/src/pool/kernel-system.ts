import type { Slot, SystemContext, World } from '@escapement/core'
import { runChecked } from '../check/run-checked'
import { nowMs } from '../host/host'
import type { Definition } from '../kernel/definition'
import type { Dispatcher } from './dispatcher'
import type { KernelReport, SerialReason } from './pool'
import { REASONS } from './reasons'
import { WorkEstimate } from './work-estimate'
import { WorldBinding } from './world-binding'

/** One kernel in one world. It decides where each run takes place. */
export class KernelSystem {
  private readonly binding: WorldBinding
  private readonly estimate = new WorkEstimate()
  private threads = 0
  private reason: SerialReason | undefined = 'not-run'

  constructor(
    private readonly kernel: Definition,
    world: World,
    private readonly dispatcher: Dispatcher,
  ) {
    this.binding = new WorldBinding(kernel, world, dispatcher)
  }

  run(context: SystemContext): void {
    const { binding, dispatcher, kernel } = this
    dispatcher.refuseInKernel('run another kernel of its pool')
    binding.update(context)
    // This also brings the bits up to date.
    const slots = binding.query.slots()
    this.threads = 1
    this.reason = this.whySerial(slots.length)
    if (slots.length === 0) return
    dispatcher.running = kernel.name
    try {
      if (this.reason === undefined) this.runSplit(slots, context)
      else if (dispatcher.settings.check) runChecked(binding.runner, slots, context)
      else this.runWhole(slots, context)
    } finally {
      dispatcher.running = undefined
    }
  }

  teardown(): void {
    this.binding.release()
  }

  report(): KernelReport {
    const { threads, reason } = this
    const subject = reason === 'unshared-memory' ? `${this.binding.unshared} ` : ''
    const message = reason ? subject + REASONS[reason] : `It ran on ${threads} threads.`
    return { name: this.kernel.name, threads, reason, message }
  }

  private whySerial(matches: number): SerialReason | undefined {
    const { dispatcher } = this
    const { obstacle, threads, settings } = dispatcher
    if (obstacle || !threads) return obstacle
    if (this.binding.unshared) return 'unshared-memory'
    if (matches < 2 || this.estimate.forMatches(matches) < settings.minWorkMs) return 'little-work'
    dispatcher.checkServed(this.kernel.name)
    threads.workers.refill()
    return threads.workers.unavailable()
  }

  private runWhole(slots: readonly Slot[], context: SystemContext): void {
    const timed = this.reason === 'little-work' && this.estimate.isDue()
    const startedMs = timed ? nowMs() : 0
    this.binding.runner.run(slots, context)
    if (timed) this.estimate.record(nowMs() - startedMs, slots.length)
  }

  private runSplit(slots: readonly Slot[], context: SystemContext): void {
    const { forkJoin } = this.dispatcher.threads as NonNullable<Dispatcher['threads']>
    const { runner, numbers } = this.binding
    forkJoin.run(runner, slots, context, numbers)
    this.estimate.record(forkJoin.ownMs, forkJoin.ownSlots)
    this.threads = forkJoin.threads
    if (this.threads === 1) this.reason = 'workers-late'
  }
}
