import { check, NOT_NEGATIVE } from '../errors/check'
import { SchedulerError } from '../errors/scheduler-error'
import { reached } from '../time/reached'
import { checkSchedule } from './check-schedule'
import type { Driver } from './driver'
import { type QueuedWake, WakeQueue } from './wake-queue'

/**
 * A driver whose time moves only when told.
 *
 * Called from inside a tick or frame, `advance` and `jump` only move the clock, which is how a test gives a tick a
 * cost. If a loop without `onError` throws, the call still finishes for the other loops and then throws that error
 * (an `AggregateError` if there were several).
 */
export interface ManualDriver extends Driver {
  /**
   * Moves time like a perfect timer: each wake on the way fires at its own time, in order, across all loops.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const times: number[] = []
   * const step = () => times.push(driver.now())
   * createLoop({ step }, { driver, stepMs: 10 }).start()
   * driver.advance(35)
   * console.log(times.join(' ')) // => 10 20 30
   * ```
   */
  advance(ms: number): void
  /**
   * Moves time like a stall or one display frame: all at once, after which each loop wakes once, due or not.
   *
   * @example
   * ```ts
   * import { createLoop, manualDriver } from '@escapement/scheduler'
   *
   * const driver = manualDriver()
   * const times: number[] = []
   * const step = () => times.push(driver.now())
   * createLoop({ step }, { driver, stepMs: 10 }).start()
   * driver.jump(35)
   * console.log(times.join(' ')) // => 35 35 35
   * ```
   */
  jump(ms: number): void
}

/** Far more than any real backlog needs, yet reached within a second. */
const MAX_WAKES_AT_ONE_TIME = 1_000_000

/**
 * Makes a driver for tests, replays and batch runs. Time starts at 0, and an hour of it takes only as long as its ticks.
 *
 * @example
 * ```ts
 * import { createLoop, manualDriver } from '@escapement/scheduler'
 *
 * const driver = manualDriver()
 * const loop = createLoop({ step() {} }, { driver, hz: 60 })
 * loop.start()
 * driver.advance(1000)
 * console.log(loop.stats().ticks) // => 60
 * ```
 *
 * @see docs/loop.md#the-manual-driver
 */
export function manualDriver(): ManualDriver {
  const queue = new WakeQueue()
  let nowMs = 0
  // What rounding took from the last sum. Carrying it keeps a million calls of advance(1000 / 60) on the grid.
  let carryMs = 0
  let order = 0
  // The errors of the move in progress; undefined between moves.
  let errors: unknown[] | undefined
  // During a jump: the wakes not yet fired, with their latest entries.
  let waiting: Map<QueuedWake['wake'], QueuedWake> | undefined

  function move(name: string, ms: number, fireWakes: (targetMs: number) => void): void {
    const stepMs = check('invalid-argument', `The time given to ${name}()`, ms, NOT_NEGATIVE) + carryMs
    const targetMs = nowMs + Math.max(stepMs, 0)
    carryMs = stepMs - (targetMs - nowMs)
    if (errors) {
      nowMs = targetMs
      return
    }
    const thrown: unknown[] = []
    errors = thrown
    fireWakes(targetMs)
    errors = undefined
    nowMs = Math.max(nowMs, targetMs)
    if (thrown.length > 1) throw new AggregateError(thrown, `${thrown.length} loops threw during ${name}().`)
    if (thrown.length > 0) throw thrown[0]
  }

  function fire(entry: QueuedWake): void {
    queue.remove(entry)
    try {
      entry.wake(nowMs)
    } catch (error) {
      errors?.push(error)
    }
  }

  function fireEachOnTime(targetMs: number): void {
    let wakesAtThisTime = 0
    for (let entry = queue.first; entry && reached(entry.atMs, targetMs); entry = queue.first) {
      const beforeMs = nowMs
      nowMs = Math.max(nowMs, Math.min(entry.atMs, targetMs))
      fire(entry)
      wakesAtThisTime = nowMs === beforeMs ? wakesAtThisTime + 1 : 0
      if (wakesAtThisTime === MAX_WAKES_AT_ONE_TIME) {
        const message = `advance() fired a million wakes at ${nowMs} ms. Make the pacing wait longer than 0 ms, or use jump().`
        errors?.push(new SchedulerError('endless-advance', message))
        return
      }
    }
  }

  function fireAllOnce(targetMs: number): void {
    nowMs = targetMs
    const entries = queue.sorted()
    waiting = new Map(entries.map((entry) => [entry.wake, entry]))
    for (const entry of entries) {
      // One loop may pause or retime another, which replaces that loop's entry. It still gets its wake.
      const current = entry.index < 0 ? waiting.get(entry.wake) : entry
      waiting.delete(entry.wake)
      if (current && current.index >= 0) fire(current)
    }
    waiting = undefined
  }

  return {
    now: () => nowMs,
    schedule(atMs, wake) {
      checkSchedule(atMs, wake)
      // An overdue wake queues from now, so a loop that is far behind cannot keep the others waiting.
      const entry = { atMs: Math.max(atMs, nowMs), order: order++, wake, index: -1 }
      queue.add(entry)
      if (waiting?.has(wake)) waiting.set(wake, entry)
      return () => void queue.remove(entry)
    },
    advance: (ms) => move('advance', ms, fireEachOnTime),
    jump: (ms) => move('jump', ms, fireAllOnce),
  }
}
