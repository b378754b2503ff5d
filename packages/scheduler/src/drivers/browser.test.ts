import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { fakePage } from '../../test/fake-page'
import { rig } from '../../test/rig'
import { browserDriver, timeoutDriver, workerDriver } from '..'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

const pass = (ms) => vi.advanceTimersByTimeAsync(ms)

test('timeouts drop most ticks in a hidden tab', async () => {
  fakePage({ hidden: true })
  const { loop } = rig({ driver: timeoutDriver(), hz: 60 })
  await pass(10_000)
  expect(loop.stats()).toMatchObject({ ticks: 160, droppedTicks: 440 })
})

describe.each([workerDriver, browserDriver])('%o in a hidden tab', (makeDriver) => {
  test('keeps every tick, with one worker however the plans change', async () => {
    const page = fakePage({ hidden: true })
    const { loop } = rig({ driver: makeDriver(), hz: 60 })
    await pass(1000)
    loop.timeScale = 2
    await pass(1000)
    expect(loop.stats()).toMatchObject({ ticks: 180, droppedTicks: 0 })
    expect(page.workersTried).toBe(1)
  })

  test('ends its worker when its last loop stops, and starts another for the next', async () => {
    const page = fakePage({ hidden: true })
    const driver = makeDriver()
    const [first, second] = [rig({ driver }), rig({ driver })]
    first.loop.stop()
    await pass(100)
    expect(page.workers.size).toBe(1)
    second.on.step = second.loop.stop
    await pass(10)
    expect([page.workers.size, page.urls.size, page.isIdle()]).toEqual([0, 0, true])
    first.loop.start()
    await pass(100)
    expect(first.ticks).toHaveLength(10)
  })

  test('ends its worker when a tick throws', async () => {
    const page = fakePage({ hidden: true })
    rig({ driver: makeDriver() }).on.step = () => null.x
    expect(() => vi.advanceTimersByTime(10)).toThrow(TypeError)
    await pass(0)
    expect([page.workers.size, page.isIdle()]).toEqual([0, true])
  })

  test.each(['throw', 'error'])('falls back on timeouts if workers %s, and tries only once', async (workers) => {
    const page = fakePage({ hidden: true, workers })
    const { loop } = rig({ driver: makeDriver(), hz: 60 })
    await pass(10_000)
    expect(loop.stats().ticks).toBe(160)
    expect([page.workersTried, page.workers.size, page.urls.size]).toEqual([1, 0, 0])
  })
})

describe('browserDriver', () => {
  test('uses frames, then a worker while hidden, then frames again, and loses no tick even with maxLagMs: 0', async () => {
    const page = fakePage()
    const { loop, frames } = rig({ driver: browserDriver(), stepMs: 20, maxLagMs: 0 })
    async function aSecond() {
      await pass(40)
      frames.length = 0
      await pass(1000)
      return { wakes: frames.length, workers: page.workers.size }
    }
    expect(await aSecond()).toEqual({ wakes: 125, workers: 0 })
    page.setHidden(true)
    expect(await aSecond()).toEqual({ wakes: 50, workers: 1 })
    page.setHidden(false)
    expect(await aSecond()).toEqual({ wakes: 125, workers: 0 })
    expect(loop.stats()).toMatchObject({ ticks: 156, droppedTicks: 0 })
  })

  test('notices frames that stop in a visible page, and starts a worker only if they stay away', async () => {
    const page = fakePage()
    const { loop } = rig({ driver: browserDriver() })
    await pass(100)
    page.framesStopped = true
    await pass(900)
    expect([loop.stats().ticks, page.workersTried]).toEqual([100, 0])
    await pass(1000)
    expect([loop.stats().ticks, page.workers.size]).toEqual([200, 1])
    page.framesStopped = false
    await pass(1000)
    expect([loop.stats().ticks, page.workers.size]).toEqual([300, 0])
  })

  test('follows a change of plan that was made just before the tab was hidden', async () => {
    const page = fakePage()
    const { loop, ticks } = rig({ driver: browserDriver(), stepMs: 60_000 })
    loop.setStep({ stepMs: 10 })
    page.setHidden(true)
    await pass(100)
    expect(ticks).toHaveLength(10)
  })

  test('leaves nothing behind when it is stopped as the tab hides', async () => {
    const page = fakePage()
    const { loop, log } = rig({ driver: browserDriver() })
    page.setHidden(true)
    loop.stop()
    await pass(100)
    expect([log, page.workers.size, page.isIdle()]).toEqual([[], 0, true])
  })
})
