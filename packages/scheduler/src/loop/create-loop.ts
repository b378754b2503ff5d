import type { Driver } from '../drivers/driver'
import { COUNT, check, hasMethods, NOT_NEGATIVE } from '../errors/check'
import { SchedulerError } from '../errors/scheduler-error'
import { fixedGrid } from '../pacing/fixed-grid'
import { reached } from '../time/reached'
import { type Alarm, checkTime, createAlarm } from './alarm'
import { createLedger, type Ledger } from './ledger'
import type { Loop } from './loop'
import { asyncError, checkDriver, checkLoopOptions, checkSimulation, type LoopOptions } from './options'
import type { Simulation } from './simulation'
import { createSamples } from './stats'
import { createTimeline, type Timeline } from './timeline'

/** All that lasts from one `start()` to its `stop()`. A wake holds on to its own, and so can tell when it has ended. */
interface Run {
  readonly timeline: Timeline
  readonly ledger: Ledger
  /** When the latest wake began, or the run did. */
  wakeMs: number
  /** Set when the loop leaves a driver that had gone silent: the next wake drops its backlog. */
  shed: boolean
}

/** Three display frames: longer than a healthy driver leaves due ticks waiting, and too short to show as a burst. */
const SILENT_DRIVER_MS = 50

/**
 * Makes a loop that runs `simulation` in fixed steps. It does nothing until `start()`.
 *
 * Each time the driver wakes it, the loop calls `beginFrame`, then `step` for each tick that is due, then `frame`. No
 * tick runs early, ticks never nest, and every tick that falls due is run, reported as dropped, or still owed.
 *
 * @example
 * ```ts
 * let x = 0
 * const driver = manualDriver()
 * const loop = createLoop({ step: (stepMs) => { x += (5 * stepMs) / 1000 } }, { driver, hz: 10 })
 * loop.start()
 * driver.advance(1000) // x is 5
 * loop.stop()
 * ```
 */
export function createLoop(simulation: Simulation, options: LoopOptions): Loop {
  checkSimulation(simulation)
  const stepMs = checkLoopOptions(options)
  const { pacing = fixedGrid(), maxLagMs = 250, maxStepsPerWake = 16, onOverload, onError, signal } = options
  // Only to refuse a bad pacing now and not at the start.
  createLedger(pacing, stepMs)

  const lateness = createSamples()
  const tickCost = createSamples()
  let driver = options.driver
  let alarm = createAlarm(driver, onWake)
  let nextDriver: Driver | undefined
  let run: Run | undefined
  let paused = false
  let timeScale = 1
  // True while user code may be on the stack. Whatever that code asks for is scheduled when it has returned.
  let busy = false
  let stepsLeft = 0
  let ticks = 0
  let droppedTicks = 0

  const rate = () => (paused ? 0 : timeScale)
  const now = (current: Run) => Math.max(alarm.now(), current.wakeMs)
  const countDue = ({ ledger, timeline }: Run, nowMs: number) =>
    ledger.count((dueMs) => reached(timeline.toDriver(dueMs), nowMs))

  /** Runs one tick and returns when it ended. */
  function tick(clock: Alarm, startMs: number): number {
    ticks++
    const result: unknown = simulation.step(stepMs)
    if (result && hasMethods(result, 'then')) throw asyncError('step')
    const endMs = clock.now()
    tickCost.add(endMs - startMs)
    return endMs
  }

  /** Drops what is too old, and returns how many ticks are left due. */
  function dropOverdue(current: Run, nowMs: number): number {
    const { ledger, timeline } = current
    const due = countDue(current, nowMs)
    const oldestMs = nowMs - (current.shed && maxLagMs < Infinity ? 0 : maxLagMs)
    current.shed = false
    if (due < 2) return due
    const tooOld = ledger.count((dueMs) => !reached(oldestMs, timeline.toDriver(dueMs)))
    const dropped = Math.min(tooOld, due - 1)
    if (dropped > 0) {
      const lagMs = nowMs - timeline.toDriver(ledger.nextMs())
      ledger.take(dropped)
      droppedTicks += dropped
      onOverload?.({ droppedTicks: dropped, lagMs })
    }
    return due - dropped
  }

  function runWake(current: Run, timeMs: number): void {
    const { ledger, timeline } = current
    const clock = alarm
    // A display frame's timestamp can be older than a time already seen.
    const nowMs = Math.max(checkTime(timeMs), current.wakeMs)
    const deltaMs = nowMs - current.wakeMs
    current.wakeMs = nowMs

    const steps = rate() > 0 ? Math.min(dropOverdue(current, nowMs), maxStepsPerWake) : 0
    if (run === current) simulation.beginFrame?.()

    let firstStartMs = 0
    for (let done = 0; done < steps && run === current && rate() > 0; done++) {
      const dueMs = timeline.toDriver(ledger.nextMs())
      const startMs = clock.now()
      if (done === 0) firstStartMs = startMs
      // Slow ticks have pushed this one past the limit. The next wake decides what to drop.
      else if (!reached(nowMs + (startMs - firstStartMs) - maxLagMs, dueMs)) break
      lateness.add(startMs - dueMs)
      ledger.take(1)
      const endMs = tick(clock, startMs)
      if (run === current) ledger.ended(timeline.toLoop(Math.max(endMs, nowMs)))
    }

    if (run === current) simulation.frame?.(deltaMs, ledger.alpha(timeline.toLoop(nowMs)))
  }

  function runSteps(): void {
    while (stepsLeft-- > 0 && !signal?.aborted) tick(alarm, alarm.now())
  }

  function onWake(timeMs: number): void {
    // A wake in the middle of step() is let go; another is asked for afterwards.
    if (run && !busy) guard(runWake, run, timeMs)
  }

  /** Does `work`, then asks for the next wake. A throw from either stops the loop. */
  function guard<A, B>(work?: (a: A, b: B) => void, a?: A, b?: B): void {
    if (busy) return
    busy = true
    try {
      work?.(a as A, b as B)
      takeNextDriver()
      if (run) scheduleWake(run)
      busy = false
    } catch (error) {
      busy = false
      stop()
      if (!onError) throw error
      onError(error)
    }
  }

  function scheduleWake({ ledger, timeline, wakeMs }: Run): void {
    const dueMs = rate() > 0 ? timeline.toDriver(ledger.nextMs()) : Infinity
    // With no tick in sight, frames go on at the pace of the step.
    alarm.set(dueMs < Infinity ? dueMs : wakeMs + stepMs)
  }

  function takeNextDriver(): void {
    const next = nextDriver
    nextDriver = undefined
    if (!next || next === driver) return
    const nextAlarm = createAlarm(next, onWake)
    if (run) {
      const nowMs = now(run)
      const newNowMs = nextAlarm.now()
      const silentMs = nowMs - run.wakeMs
      run.timeline.changeClock(nowMs, newNowMs)
      run.wakeMs = newNowMs - silentMs
      run.shed ||= silentMs > SILENT_DRIVER_MS && countDue(run, newNowMs) > 1
    }
    alarm.clear()
    alarm = nextAlarm
    driver = next
  }

  function setPace(newPaused: boolean, newTimeScale: number): void {
    if (newPaused === paused && newTimeScale === timeScale) return
    run?.timeline.setRate(newPaused ? 0 : newTimeScale, now(run))
    paused = newPaused
    timeScale = newTimeScale
    guard()
  }

  function stop(): void {
    stepsLeft = 0
    if (!run) return
    run = undefined
    paused = false
    signal?.removeEventListener('abort', stop)
    alarm.clear()
  }

  return {
    stepMs,
    get running() {
      return !!run
    },
    get paused() {
      return paused
    },
    get timeScale() {
      return timeScale
    },
    set timeScale(value) {
      setPace(paused, check('invalid-argument', 'timeScale', value, NOT_NEGATIVE))
    },
    start() {
      if (run || signal?.aborted) return
      takeNextDriver()
      const wakeMs = alarm.now()
      const ledger = createLedger(pacing, stepMs)
      run = { ledger, timeline: createTimeline(wakeMs, rate()), wakeMs, shed: false }
      signal?.addEventListener('abort', stop)
      guard()
    },
    stop,
    pause: () => setPace(true, timeScale),
    resume: () => setPace(false, timeScale),
    step(count = 1) {
      if (count !== 0)
        check('invalid-argument', 'The count given to step()', count, [COUNT[0], 'a whole number, 0 or more'])
      if (busy) {
        throw new SchedulerError(
          'nested-step',
          'step() was called inside a tick or frame. Call it from outside the loop.',
        )
      }
      if (run && !paused) throw new SchedulerError('not-paused', 'step() needs a paused loop. Call pause() first.')
      stepsLeft = count
      guard(runSteps)
    },
    setDriver(newDriver) {
      checkTime(checkDriver(newDriver).now())
      nextDriver = newDriver
      guard()
    },
    stats: () => ({
      ticks,
      droppedTicks,
      owedTicks: run ? countDue(run, now(run)) : 0,
      latenessMs: lateness.percentiles(),
      tickCostMs: tickCost.percentiles(),
    }),
  }
}
