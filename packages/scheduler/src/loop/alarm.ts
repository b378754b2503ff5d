import type { Driver } from '../drivers/driver'
import { check, FINITE, FUNCTION } from '../errors/check'
import { SchedulerError } from '../errors/scheduler-error'

/** A loop's hold on a driver: at most one pending wake, and no trust that the driver keeps its contract. */
export interface Alarm {
  now(): number
  /** Asks for a wake in place of any that is pending. */
  set(atMs: number): void
  clear(): void
}

export function createAlarm(driver: Driver, onWake: (nowMs: number) => void): Alarm {
  let cancel: (() => void) | undefined
  let scheduling = false
  let wokeInside = false

  function wake(nowMs: number): void {
    if (scheduling) wokeInside = true
    // With nothing pending, this is a wake that was cancelled or has fired before.
    else if (cancel) {
      cancel = undefined
      onWake(nowMs)
    }
  }

  function clear(): void {
    const pending = cancel
    cancel = undefined
    pending?.()
  }

  return {
    now: () => checkTime(driver.now()),
    set(atMs) {
      if (cancel && driver.periodic) return
      clear()
      scheduling = true
      wokeInside = false
      try {
        cancel = check('invalid-driver', "The result of the driver's schedule()", driver.schedule(atMs, wake), FUNCTION)
      } finally {
        scheduling = false
      }
      if (wokeInside) {
        throw new SchedulerError('invalid-driver', 'The driver called wake from inside schedule(). Call it later.')
      }
    },
    clear,
  }
}

export function checkTime(nowMs: number): number {
  return check('invalid-driver', 'The time that the driver gave', nowMs, FINITE)
}
