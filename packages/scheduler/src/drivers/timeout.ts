import { reached } from '../time/reached'
import { timerDelay } from '../time/timer-delay'
import { checkSchedule } from './check-schedule'
import type { Driver } from './driver'

declare const performance: { now(): number }
declare function setTimeout(callback: () => void, delayMs: number): unknown
declare function clearTimeout(timer: unknown): void

/**
 * Makes a driver on plain `setTimeout`, for any runtime: workers, Deno, Bun, or a page while it is hidden and gets no
 * frames. Ticks come a millisecond or so late, but do not drift.
 *
 * @example
 * ```ts
 * createLoop(world, { driver: timeoutDriver(), hz: 20 }).start()
 * ```
 */
export function timeoutDriver(): Driver {
  return {
    now: () => performance.now(),
    schedule(atMs, wake) {
      checkSchedule(atMs, wake)
      const arm = () => setTimeout(onTimer, timerDelay(atMs - performance.now()))
      let timer = arm()
      function onTimer(): void {
        const nowMs = performance.now()
        // Timers can fire early, and passing that on would cost the simulation a frame with nothing new in it.
        if (reached(atMs, nowMs)) wake(nowMs)
        else timer = arm()
      }
      return () => clearTimeout(timer)
    },
  }
}
