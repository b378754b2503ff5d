import { afterEach, describe, expect, test, vi } from 'vitest'
import { fakeNode } from '../../test/fake-node'
import { rig, thrownBy, withCode } from '../../test/rig'
import { animationFrameDriver, browserDriver, timeoutDriver, workerDriver } from '..'
import { nodeDriver } from '../node'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
  vi.useRealTimers()
})

const VITEST_2_FAKES = ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate', 'setInterval', 'clearInterval']

/** Mocked timers that carry no clock of their own, as in node:test and Jasmine. */
function mockTimersAlone() {
  vi.useFakeTimers({ toFake: VITEST_2_FAKES })
  const fake = setTimeout
  vi.stubGlobal('setTimeout', (callback, delayMs) => fake(callback, delayMs))
  let realMs = 0
  vi.stubGlobal('performance', { now: () => (realMs += 0.001) })
}

describe.each([nodeDriver, timeoutDriver, workerDriver, browserDriver])('%o', (makeDriver) => {
  test.each([
    ['a tick is coming', {}],
    ['ticks are owed', { stepMs: 0.1, maxStepsPerWake: 1 }],
  ])('after clearAllTimers() while %s, the old loop is dead and a new one ticks', (_, options) => {
    vi.useFakeTimers()
    const driver = makeDriver()
    const old = rig({ driver, ...options })
    vi.advanceTimersToNextTimer()
    vi.clearAllTimers()
    const calls = old.log.length
    const { ticks } = rig({ driver })
    vi.advanceTimersByTime(100)
    expect([ticks.length, old.log.length]).toEqual([10, calls])
  })

  test('ticks under fake timers that leave performance real, as Vitest 2 does', () => {
    vi.useFakeTimers({ toFake: [...VITEST_2_FAKES, 'Date'] })
    const { ticks } = rig({ driver: makeDriver(), hz: 60 })
    vi.advanceTimersByTime(500)
    vi.setSystemTime(0)
    vi.advanceTimersByTime(500)
    expect(ticks).toHaveLength(60)
  })

  test('names the cause under mocked timers whose time it cannot read', () => {
    mockTimersAlone()
    rig({ driver: makeDriver(), hz: 60 })
    expect(thrownBy(() => vi.advanceTimersByTime(1000))).toMatchObject(withCode('clock-mismatch'))
  })

  test("names it at the first timer under node:test's", () => {
    mockTimersAlone()
    vi.stubGlobal(
      'Date',
      class extends Date {
        static isMock = true
      },
    )
    rig({ driver: makeDriver(), hz: 60 })
    expect(thrownBy(() => vi.advanceTimersByTime(17))).toMatchObject(withCode('clock-mismatch'))
  })
})

test.each([
  ['moves by 100 ms', (ms) => Math.floor(ms / 100) * 100],
  ['misses a sleep of the machine', (ms) => (ms < 100 ? ms : Math.max(ms - 5000, 100))],
])('a real clock that %s is no mismatch', (_, reading) => {
  vi.useFakeTimers()
  const [fake, clock] = [setTimeout, performance]
  vi.stubGlobal('setTimeout', (callback, delayMs) => fake(callback, delayMs))
  vi.stubGlobal('performance', { now: () => reading(clock.now()) })
  const loops = [rig({ driver: timeoutDriver() }), rig({ driver: timeoutDriver(), stepMs: 4000 })]
  vi.advanceTimersByTime(10_000)
  for (const { ticks } of loops) expect(ticks.length).toBeGreaterThan(0)
})

test.each([{}, { unref: true }])("nodeDriver(%o) runs on the timers of Jest's jsdom", (options) => {
  const node = fakeNode()
  const [set, clear, timers] = [setTimeout, clearTimeout, []]
  vi.stubGlobal('setTimeout', (callback, delayMs) => timers.push(set(callback, delayMs)))
  vi.stubGlobal('clearTimeout', (id) => clear(timers[id - 1]))
  vi.stubGlobal('setImmediate', undefined)
  vi.stubGlobal('clearImmediate', undefined)
  const { loop, ticks } = rig({ driver: nodeDriver(options), hz: 60 })
  node.run(1005)
  loop.stop()
  expect([ticks.length, node.pending.size]).toEqual([60, 0])
})

describe("with jsdom's frames, which Vitest 2's fake timers bring with real timestamps", () => {
  function stubFrames() {
    vi.useFakeTimers({ toFake: VITEST_2_FAKES })
    let stampMs = 0
    const nextStamp = () => (stampMs += 0.1)
    vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(() => callback(nextStamp()), 16))
    vi.stubGlobal('cancelAnimationFrame', clearTimeout)
  }

  test('browserDriver ticks', () => {
    stubFrames()
    const { loop } = rig({ driver: browserDriver(), hz: 60 })
    vi.advanceTimersByTime(1008)
    expect(loop.stats()).toMatchObject({ ticks: 60, droppedTicks: 0 })
  })

  test('animationFrameDriver names the cause', () => {
    stubFrames()
    rig({ driver: animationFrameDriver() })
    expect(thrownBy(() => vi.advanceTimersByTime(32))).toMatchObject(withCode('clock-mismatch'))
  })
})
