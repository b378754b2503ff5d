import { onlyTimersAreFake, timerNow } from '../time/host-clock'
import { type AnimationFrameSource, isFrameSource } from './animation-frame'
import { checkSchedule } from './check-schedule'
import type { Driver } from './driver'
import { createFrameTime } from './frame-time'
import { createFrameWatchdog, pageIsHidden } from './frame-watchdog'
import { timeoutDriver } from './timeout'
import { workerDriver } from './worker'

/** A page that is merely slow gets a frame sooner than this, and should not start a worker between each two. */
const WORKER_AFTER_MS = 1000

/**
 * Makes the driver for a page. It wakes on display frames while they come. While they do not, as in a hidden tab, it
 * wakes for each tick as {@link workerDriver} does, so the game keeps time. The simulation's `frame` is called then
 * too: skip drawing if `document.hidden`.
 *
 * @example
 * ```ts no-run
 * import { browserDriver, createLoop } from '@escapement/scheduler'
 *
 * let seconds = 0
 * const clock = {
 *   step: (stepMs: number) => (seconds += stepMs / 1000),
 *   frame: () => (document.title = seconds.toFixed(0)),
 * }
 * createLoop(clock, { driver: browserDriver(), hz: 60 }).start()
 * ```
 *
 * @see docs/loop.md#hidden-tabs
 */
export function browserDriver(): Driver {
  const worker = workerDriver()
  if (!isFrameSource(globalThis)) return worker
  const source = globalThis as unknown as AnimationFrameSource
  const timeouts = timeoutDriver()
  const frameTime = createFrameTime()
  // For each wake that has only a frame to wait for, the function that gives it a timer as well.
  const waitingForFrames = new Set<() => void>()
  let framesStoppedMs: number | undefined

  const watchdog = createFrameWatchdog(() => {
    framesStoppedMs ??= timerNow()
    for (const setTimer of waitingForFrames) setTimer()
    waitingForFrames.clear()
    watchdog.stop()
  })
  const stopIdleWatchdog = () => waitingForFrames.size === 0 && watchdog.stop()
  const framesAreComing = () => framesStoppedMs === undefined && !pageIsHidden()

  function timerDriver(): Driver {
    const nowMs = timerNow()
    return pageIsHidden() || nowMs - (framesStoppedMs ?? nowMs) >= WORKER_AFTER_MS ? worker : timeouts
  }

  return {
    get periodic() {
      return framesAreComing()
    },
    now: timerNow,
    schedule(atMs, wake) {
      checkSchedule(atMs, wake)
      const askedMs = timerNow()
      let cancelTimer: (() => void) | undefined
      // A frame is always asked for, which is how their return is noticed.
      const handle = source.requestAnimationFrame((stampMs) => {
        framesStoppedMs = undefined
        watchdog.reset()
        // Timestamps follow `performance`, and this driver follows the timers.
        fire(onlyTimersAreFake() ? timerNow() : frameTime(stampMs, askedMs, timerNow()))
      })

      // For now and not for `atMs`, which a loop does not keep up to date while the driver is periodic.
      function setTimer(): void {
        cancelTimer = timerDriver().schedule(timerNow(), fire)
      }

      function withdraw(): void {
        source.cancelAnimationFrame(handle)
        cancelTimer?.()
        waitingForFrames.delete(setTimer)
      }

      function fire(timeMs: number): void {
        withdraw()
        try {
          wake(timeMs)
        } finally {
          // Only now, since a loop has asked for its next wake and can keep the watchdog's timer.
          stopIdleWatchdog()
        }
      }

      if (framesAreComing()) {
        watchdog.start()
        waitingForFrames.add(setTimer)
      } else cancelTimer = timerDriver().schedule(atMs, fire)

      return () => {
        withdraw()
        stopIdleWatchdog()
      }
    },
  }
}
