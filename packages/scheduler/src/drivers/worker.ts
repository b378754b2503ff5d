import type { Driver } from './driver'
import { timeoutDriver } from './timeout'
import { createWorkerTimer } from './worker-timer'

/**
 * Makes a driver that is woken by a Web Worker's timer, which a hidden tab does not slow. Use it for a page that ticks
 * but does not draw. The simulation stays on the calling thread.
 *
 * It needs no file and no bundler set-up, and the worker ends when the driver's last loop stops. Where there are no
 * workers, or a policy forbids those from `blob:`, it works as {@link timeoutDriver} does.
 *
 * @example
 * ```ts
 * import { createLoop, workerDriver } from '@escapement/scheduler'
 *
 * const step = () => loop.stop() // one tick is enough here
 * const loop = createLoop({ step }, { driver: workerDriver(), hz: 20 })
 * loop.start()
 * ```
 *
 * @see docs/loop.md#hidden-tabs
 */
export function workerDriver(): Driver {
  const timeouts = timeoutDriver()
  const setWorkerTimer = createWorkerTimer()
  return {
    now: timeouts.now,
    schedule(atMs, wake) {
      // Both are set and the first one wins, so nothing is lost while a worker starts, or fails to.
      const cancelTimeout = timeouts.schedule(atMs, fire)
      const cancelWorkerTimer = setWorkerTimer(atMs, fire)
      function cancel(): void {
        cancelTimeout()
        cancelWorkerTimer()
      }
      function fire(): void {
        cancel()
        wake(timeouts.now())
      }
      return cancel
    },
  }
}
