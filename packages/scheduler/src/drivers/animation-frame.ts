import { checkOptions, hasMethods } from '../errors/check'
import { SchedulerError } from '../errors/scheduler-error'
import type { Driver } from './driver'

declare const performance: { now(): number }

/** Something that calls back on display frames: a window, a worker's global scope or a WebXR session. */
export interface AnimationFrameSource {
  /** Calls `callback` before the next frame with a time on the clock of `performance.now()`, and returns a handle. */
  requestAnimationFrame(callback: (timeMs: number) => void): number
  /** Withdraws the request that has this handle. */
  cancelAnimationFrame(handle: number): void
}

/** Options of {@link animationFrameDriver}. */
export interface AnimationFrameDriverOptions {
  /** Where frames come from. The default is the global scope; a headset's frames come from its `XRSession`. */
  source?: AnimationFrameSource
}

const isSource = (value: unknown) => hasMethods(value, 'requestAnimationFrame', 'cancelAnimationFrame')

/**
 * Makes a driver that wakes on every display frame. Ticks keep their own rate, so a frame may hold none or several;
 * draw with `alpha` to hide the difference. A hidden tab gets no frames: see {@link Loop.setDriver}.
 *
 * @example
 * ```ts
 * createLoop(world, { driver: animationFrameDriver(), hz: 60 }).start()
 * ```
 */
export function animationFrameDriver(options: AnimationFrameDriverOptions = {}): Driver {
  checkOptions('animationFrameDriver', options, {
    source: [isSource, 'an object with requestAnimationFrame and cancelAnimationFrame'],
  })
  const source = options.source ?? (globalThis as unknown as AnimationFrameSource)
  if (!isSource(source)) {
    throw new SchedulerError(
      'no-animation-frame',
      'This runtime has no requestAnimationFrame. Give animationFrameDriver() a source, or use timeoutDriver() or nodeDriver().',
    )
  }
  return {
    periodic: true,
    now: () => performance.now(),
    schedule(_atMs, wake) {
      // The frame's own timestamp follows the display's beat; the clock would add the jitter of whatever ran first.
      const handle = source.requestAnimationFrame((timeMs) => wake(timeMs))
      return () => source.cancelAnimationFrame(handle)
    },
  }
}
