import { createHistogram } from 'node:perf_hooks'
import type { Driver } from '@escapement/scheduler'

export interface Spread {
  p50: number
  p99: number
  max: number
}

function createSamples() {
  const nanoseconds = createHistogram()
  return {
    add: (ms: number) => nanoseconds.record(Math.max(Math.round(ms * 1e6), 1)),
    reset: () => nanoseconds.reset(),
    spread: (): Spread => ({
      p50: nanoseconds.percentile(50) / 1e6,
      p99: nanoseconds.percentile(99) / 1e6,
      max: nanoseconds.max / 1e6,
    }),
  }
}

/**
 * Wraps a driver to time every wake of every loop on it. `loop.stats()` would not do here: it covers one loop's last 1,024
 * ticks, which would include the time when clients were still joining.
 */
export function createProbe(inner: Driver) {
  const latenessMs = createSamples()
  const costMs = createSamples()
  const driver: Driver = {
    now: () => inner.now(),
    schedule: (atMs, wake) =>
      inner.schedule(atMs, (nowMs) => {
        const startMs = inner.now()
        wake(nowMs)
        latenessMs.add(startMs - atMs)
        costMs.add(inner.now() - startMs)
      }),
  }
  return { driver, latenessMs, costMs }
}
