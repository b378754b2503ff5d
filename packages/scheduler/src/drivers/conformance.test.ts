import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { fakePage } from '../../test/fake-page'
import { fakeDisplay, rig } from '../../test/rig'
import { animationFrameDriver, browserDriver, manualDriver, timeoutDriver, workerDriver } from '..'
import { nodeDriver } from '../node'

const onTimers = (make) => () => ({
  driver: make(),
  pass: (ms) => vi.advanceTimersByTime(ms),
  isIdle: () => vi.getTimerCount() === 0,
  withinMs: 1,
})

function inPage(make, options, withinMs = 1) {
  return () => {
    const page = fakePage(options)
    return { ...onTimers(make)(), isIdle: page.isIdle, withinMs }
  }
}

/** Each driver, with a way to let time pass and how late it may be. */
const DRIVERS = {
  manual() {
    const driver = manualDriver()
    return { driver, pass: driver.advance, withinMs: 0 }
  },
  timeout: onTimers(timeoutDriver),
  node: onTimers(nodeDriver),
  'node, never sleeping': onTimers(() => nodeDriver({ sleepMs: 0 })),
  'node, spinning': onTimers(() => nodeDriver({ spinMs: 2 })),
  'node, spinning only': onTimers(() => nodeDriver({ sleepMs: 0, spinMs: 2 })),
  'node, unref': onTimers(() => nodeDriver({ unref: true })),
  worker: inPage(workerDriver),
  'worker, in a hidden tab': inPage(workerDriver, { hidden: true }),
  'worker, refused by a policy': inPage(workerDriver, { workers: 'error' }),
  'worker, without workers': onTimers(workerDriver),
  browser: inPage(browserDriver, {}, 8),
  'browser, in a hidden tab': inPage(browserDriver, { hidden: true }),
  'browser, without frames or workers': onTimers(browserDriver),
  'animation frame'() {
    const source = fakeDisplay()
    setInterval(() => source.frame(performance.now()), 8)
    return {
      ...onTimers(() => animationFrameDriver({ source }))(),
      isIdle: () => source.requests.size === 0,
      withinMs: 8,
    }
  },
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

describe.each(Object.entries(DRIVERS))('the %s driver', (_, setUp) => {
  test('tells the time', () => {
    const { driver, pass } = setUp()
    const startMs = driver.now()
    pass(123)
    expect(driver.now() - startMs).toBe(123)
  })

  test.each([-100, 0, 0.3, 50, 49.3])('wakes once for a time %s ms away, with the time and never at once', (awayMs) => {
    const { driver, pass, withinMs } = setUp()
    const startMs = driver.now()
    const wakes = []
    driver.schedule(startMs + awayMs, (...args) => wakes.push([args, driver.now()]))
    expect(wakes).toEqual([])
    pass(1000)
    const [[, nowMs]] = wakes
    expect(wakes).toEqual([[[nowMs], nowMs]])
    expect(nowMs - startMs).toBeLessThanOrEqual(Math.max(awayMs, 0) + withinMs)
    if (!driver.periodic) expect(nowMs - startMs).toBeGreaterThanOrEqual(awayMs)
  })

  test('cancels one wake and no other, however often or late it is asked', () => {
    const { driver, pass } = setUp()
    const woken = []
    const wakeAt = (ms) => driver.schedule(driver.now() + ms, () => woken.push(ms))
    const cancels = [10, 20, 30].map(wakeAt)
    cancels[0]()
    cancels[0]()
    pass(100)
    wakeAt(40)
    cancels[1]()
    pass(100)
    expect(woken).toEqual([20, 30, 40])
  })

  test('lets one wake cancel another that is due with it', () => {
    const { driver, pass } = setUp()
    const second = vi.fn()
    driver.schedule(driver.now() + 10, () => cancel())
    const cancel = driver.schedule(driver.now() + 10, second)
    pass(100)
    expect(second).not.toHaveBeenCalled()
  })

  test('does not nest a wake that a wake asks for', () => {
    const { driver, pass } = setUp()
    const log = []
    driver.schedule(driver.now(), () => {
      driver.schedule(driver.now() - 1, () => log.push('second'))
      log.push('first')
    })
    pass(100)
    expect(log).toEqual(['first', 'second'])
  })

  test('runs loops at their own rates, never early and without drift', () => {
    const { driver, pass, withinMs } = setUp()
    const startMs = driver.now()
    const loops = [7, 60, 128].map((hz) => ({ hz, ...rig({ driver, hz }) }))
    pass(10_000 + (driver.periodic ? withinMs : 0))
    for (const { hz, ticks } of loops) {
      const lateness = ticks.slice(0, hz * 10).map((ms, index) => ms - startMs - ((index + 1) * 1000) / hz)
      expect(lateness).toHaveLength(hz * 10)
      expect(Math.min(...lateness)).toBeGreaterThan(-1e-6)
      expect(Math.max(...lateness)).toBeLessThanOrEqual(withinMs + 1e-6)
    }
  })

  test('keeps frames coming in a pause', () => {
    const { driver, pass } = setUp()
    const { loop, ticks, frames } = rig({ driver })
    loop.pause()
    pass(100)
    expect(ticks).toEqual([])
    expect(frames.length).toBeGreaterThanOrEqual(10)
  })

  test('has nothing pending once its loops have stopped', () => {
    const { driver, pass, isIdle } = setUp()
    const inside = rig({ driver })
    const outside = rig({ driver })
    inside.on.step = inside.loop.stop
    pass(20)
    outside.loop.stop()
    if (isIdle) expect(isIdle()).toBe(true)
    const calls = inside.log.length + outside.log.length
    pass(100)
    expect(inside.log.length + outside.log.length).toBe(calls)
  })

  test('passes a throw on, and serves the other loops', () => {
    const { driver, pass } = setUp()
    const bad = rig({ driver })
    const good = rig({ driver })
    bad.on.step = () => null.x
    expect(() => pass(20)).toThrow(TypeError)
    pass(100)
    expect([bad.loop.running, good.loop.running]).toEqual([false, true])
    expect(good.ticks.length).toBeGreaterThanOrEqual(11)
  })

  test('is not fooled by a deadline beyond the longest timer', () => {
    const { driver, pass } = setUp()
    const { ticks, frames } = rig({ driver, stepMs: 2 ** 32 })
    const timers = vi.spyOn(globalThis, 'setTimeout')
    pass(1000)
    expect([ticks, timers.mock.calls]).toEqual([[], []])
    if (!driver.periodic) expect(frames).toEqual([])
    timers.mockRestore()
  })
})
