import { reached } from '../time/reached'
import { type CheckedDriver, checkTime } from './checked-driver'
import type { DueTicks } from './due-ticks'
import { createFrameSnap } from './frame-snap'
import type { Overload } from './options'
import type { Simulation } from './simulation'
import type { Counters } from './stats'
import { createTimeline } from './timeline'

/** What a run uses of its loop. */
interface RunContext {
  readonly simulation: Simulation
  readonly maxLagMs: number
  readonly maxStepsPerWake: number
  readonly onOverload: ((overload: Overload) => void) | undefined
  readonly counters: Counters
  /** Runs one tick and returns when it ended. */
  tick(clock: CheckedDriver, startMs: number): number
}

/** The schedule from one `start()` to its `stop()`, and what each wake does about it. */
export interface Run {
  /** Drops the ticks that are too old, runs those that are due, and then the frame. */
  wake(timeMs: number): void
  nextWakeMs(): number
  owedTicks(): number
  /** Sets how fast loop time passes: 0 in a pause. */
  setRate(rate: number): void
  setStep(stepMs: number): void
  setDriver(driver: CheckedDriver): void
  /** Ends the wake in progress, if there is one. */
  stop(): void
}

/** Three display frames: longer than a working driver leaves due ticks waiting, and too short to show as a burst. */
const SILENT_DRIVER_MS = 50

export function createRun(context: RunContext, driver: CheckedDriver, dueTicks: DueTicks, rate: number): Run {
  const { simulation, maxLagMs, maxStepsPerWake, onOverload, counters, tick } = context
  // When the latest wake began, or the run did.
  let wakeMs = driver.now()
  // Set on leaving a driver that had gone silent, and cleared by the next wake.
  let dropBacklog = false
  let running = true
  let insideTick = false
  const snap = createFrameSnap()
  const timeline = createTimeline(wakeMs, rate)

  const now = () => Math.max(driver.now(), wakeMs)
  const nextDueMs = () => timeline.toDriver(dueTicks.dueMs(1))
  const countDue = (nowMs: number) => dueTicks.count((dueMs) => reached(timeline.toDriver(dueMs), nowMs))

  function snapToTick(nowMs: number): number {
    const halfStepMs = dueTicks.stepMs / rate / 2
    const nearest = Math.max(countDue(nowMs + halfStepMs), 1)
    return snap(nowMs, timeline.toDriver(dueTicks.dueMs(nearest)), halfStepMs)
  }

  /** Drops what is too old, and returns how many ticks are left due. */
  function dropOverdue(nowMs: number): number {
    const due = countDue(nowMs)
    const oldestMs = nowMs - (dropBacklog && maxLagMs < Infinity ? 0 : maxLagMs)
    dropBacklog = false
    if (due < 2) return due
    const tooOld = dueTicks.count((dueMs) => !reached(oldestMs, timeline.toDriver(dueMs)))
    const dropped = Math.min(tooOld, due - 1)
    if (dropped > 0) {
      const lagMs = nowMs - nextDueMs()
      dueTicks.take(dropped)
      counters.droppedTicks += dropped
      onOverload?.({ droppedTicks: dropped, lagMs })
    }
    return due - dropped
  }

  /** Runs the `count` ticks that were due by `nowMs` when the schedule was `counted`. */
  function runTicks(count: number, nowMs: number, counted: DueTicks): void {
    let firstStartMs = 0
    for (let done = 0; done < count && running && rate > 0; done++) {
      const dueMs = nextDueMs()
      // A callback has changed the step, and with it what is due.
      if (dueTicks !== counted && !reached(dueMs, nowMs)) break
      const startMs = driver.now()
      if (done === 0) firstStartMs = startMs
      // Slow ticks have pushed this one past the limit. The next wake decides what to drop.
      else if (!reached(nowMs + (startMs - firstStartMs) - maxLagMs, dueMs)) break
      counters.lateness.add(startMs - dueMs)
      dueTicks.take(1)
      insideTick = true
      const endMs = tick(driver, startMs)
      insideTick = false
      if (running) dueTicks.ended(timeline.toLoop(Math.max(endMs, nowMs)))
    }
  }

  return {
    wake(timeMs) {
      const lastWakeMs = wakeMs
      // A display frame's timestamp can be older than a time already seen.
      wakeMs = Math.max(checkTime(timeMs), lastWakeMs)
      const nowMs = rate > 0 && driver.isPeriodic() ? snapToTick(wakeMs) : wakeMs
      const counted = dueTicks
      const count = rate > 0 ? Math.min(dropOverdue(nowMs), maxStepsPerWake) : 0
      if (running) simulation.beginFrame?.()
      runTicks(count, nowMs, counted)
      if (running) simulation.frame?.(wakeMs - lastWakeMs, dueTicks.alpha(timeline.toLoop(nowMs)))
    },
    nextWakeMs() {
      const dueMs = rate > 0 ? nextDueMs() : Infinity
      // While no tick is coming, frames go on at the pace of the step.
      return dueMs < Infinity ? dueMs : wakeMs + dueTicks.stepMs
    },
    owedTicks: () => countDue(now()),
    setRate(newRate) {
      timeline.setRate(newRate, now())
      rate = newRate
    },
    setStep(stepMs) {
      dueTicks = dueTicks.withStep(stepMs, timeline.toLoop(now()), insideTick)
    },
    setDriver(next) {
      const nowMs = now()
      const newNowMs = next.now()
      const silentMs = nowMs - wakeMs
      timeline.changeClock(nowMs, newNowMs)
      wakeMs = newNowMs - silentMs
      dropBacklog ||= silentMs > SILENT_DRIVER_MS && countDue(newNowMs) > 1
      driver = next
    },
    stop() {
      running = false
    },
  }
}
