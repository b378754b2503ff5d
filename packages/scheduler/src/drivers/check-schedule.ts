import { check, FINITE, FUNCTION } from '../errors/check'

/** A NaN would unsort a queue that other loops share, so drivers refuse it. */
export function checkSchedule(atMs: number, wake: unknown): void {
  check('invalid-argument', 'The time given to schedule()', atMs, FINITE)
  check('invalid-argument', 'The wake given to schedule()', wake, FUNCTION)
}
