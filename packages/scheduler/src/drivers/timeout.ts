import { timerNow } from '../time/host-clock'
import { reached } from '../time/reached'
import { timerDelay } from '../time/timer-delay'
import { checkSchedule } from './check-schedule'
import type { Driver } from './driver'
import { createTimerCheck } from './mocked-timers'

declare function setTimeout(callback: () => void, delayMs: number): unknown
declare function clearTimeout(timer: unknown): void

/**
 * Makes a driver on plain `setTimeout`, for any runtime: workers, Deno or Bun. Ticks come a millisecond or so late, but
 * do not drift. A hidden tab slows its timers to one a second or fewer, so pages want {@link browserDriver}.
 *
 * @example
 * ```ts
 * import { createLoop, timeoutDriver } from '@escapement/scheduler'
 *
 * const step = () => loop.stop() // one tick is enough here
 * const loop = createLoop({ step }, { driver: timeoutDriver(), hz: 20 })
 * loop.start()
 * ```
 *
 * @see docs/loop.md#drivers
 */
export function timeoutDriver(): Driver {
  return {
    now: timerNow,
    schedule(atMs, wake) {
      checkSchedule(atMs, wake)
      const checkTimer = createTimerCheck()
      let timer: unknown
      function setTimer(fromMs: number): void {
        const delayMs = timerDelay(atMs - fromMs)
        timer = setTimeout(() => {
          const nowMs = timerNow()
          if (reached(atMs, nowMs)) return wake(nowMs)
          // Timers can fire early, and passing that on would cost the simulation a frame with nothing new in it.
          checkTimer(fromMs, delayMs, nowMs)
          setTimer(nowMs)
        }, delayMs)
      }
      setTimer(timerNow())
      return () => clearTimeout(timer)
    },
  }
}
