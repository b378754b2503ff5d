import { describe, expect, test } from 'vitest'
import { countingDriver, rig, thrownBy, withCode } from '../../test/rig'
import { restAfterTick } from '..'

// With maxLagMs 10, a jump of 50 makes this wake.
const WAKE = ['overload', 'begin', 'step', 'step', 'frame']

describe.each([
  ['onOverload', 1],
  ['beginFrame', 2],
  ['step', 3],
  ['frame', 5],
])('from inside %s', (callback, calls) => {
  const upToHere = WAKE.slice(0, calls)

  function once(action, options) {
    const rigged = rig({ maxLagMs: 10, ...options })
    rigged.on[callback] = () => {
      rigged.on[callback] = undefined
      action(rigged.loop)
    }
    return rigged
  }

  test('stop ends the wake and leaves nothing scheduled', () => {
    const { driver, log } = once((loop) => loop.stop())
    driver.jump(50)
    expect([log, driver.pending.size]).toEqual([upToHere, 0])
  })

  test('start does nothing', () => {
    const { driver, log } = once((loop) => loop.start())
    driver.jump(50)
    expect([log, driver.pending.size]).toEqual([WAKE, 1])
  })

  test('stop and start end the wake and begin a new schedule', () => {
    const { driver, log, ticks } = once((loop) => {
      loop.stop()
      loop.start()
    })
    driver.jump(50)
    expect(log).toEqual(upToHere)
    ticks.length = 0
    driver.advance(20)
    expect(ticks).toEqual([60, 70])
  })

  test('pause holds back the remaining ticks but not the frame', () => {
    const { loop, driver, log } = once((loop) => loop.pause())
    driver.jump(50)
    const ran = upToHere.filter((call) => call === 'step').length
    expect(log.at(-1)).toBe('frame')
    expect(loop.stats()).toMatchObject({ ticks: ran, owedTicks: 2 - ran })
  })

  test('timeScale applies after the ticks that are due', () => {
    const { driver, ticks } = once((loop) => {
      loop.timeScale = 0.1
    })
    driver.jump(50)
    driver.advance(100)
    expect(ticks).toEqual([50, 50, 150])
  })

  test('setDriver lets the wake finish first', () => {
    const next = countingDriver()
    const { loop, driver, log } = once((loop) => loop.setDriver(next))
    driver.jump(50)
    expect([log, driver.pending.size]).toEqual([WAKE, 0])
    next.advance(10)
    expect(loop.stats().ticks).toBe(3)
  })

  test('step is refused', () => {
    let error: unknown
    const { driver } = once((loop) => {
      loop.pause()
      error = thrownBy(() => loop.step())
    })
    driver.jump(50)
    expect(error).toMatchObject(withCode('nested-step'))
  })

  const boom = new Error('boom')
  const fail = () => {
    throw boom
  }

  test('a throw stops the loop, then goes to onError', () => {
    const seen = []
    const { loop, driver, log } = once(fail, { onError: (error) => seen.push(error, loop.running) })
    driver.jump(50)
    expect([seen, log, driver.pending.size]).toEqual([[boom, false], upToHere, 0])
  })

  test('without onError a throw is rethrown, and other loops carry on', () => {
    const { loop, driver } = once(fail)
    const other = rig({ driver })
    expect(thrownBy(() => driver.jump(50))).toBe(boom)
    expect([loop.running, other.ticks.length, driver.pending.size]).toEqual([false, 5, 1])
  })

  test('onError can restart the loop', () => {
    const { loop, driver, ticks } = once(fail, { onError: () => loop.start() })
    driver.jump(53)
    driver.advance(10)
    expect(ticks.at(-1)).toBe(63)
  })
})

test('stop() in tick 3 of 5 that are due: 3 ticks, nothing scheduled', () => {
  const { loop, driver, ticks, on } = rig()
  on.step = (tick) => tick === 3 && loop.stop()
  driver.jump(50)
  expect([ticks.length, driver.pending.size]).toEqual([3, 0])
})

test('a restart on another clock from inside a tick does not mix the clocks', () => {
  const { loop, driver, on } = rig({ pacing: restAfterTick() })
  const next = countingDriver()
  next.advance(1e6)
  on.step = () => {
    on.step = undefined
    loop.stop()
    loop.setDriver(next)
    loop.start()
  }
  driver.advance(10)
  next.advance(10)
  expect(loop.stats()).toMatchObject({ ticks: 2, tickCostMs: { max: 0 }, latenessMs: { max: 0 } })
})

test('a throw from onError is not swallowed', () => {
  const { driver, on } = rig({ onError: () => JSON.parse('{') })
  on.step = () => null.x
  expect(() => driver.advance(10)).toThrow(SyntaxError)
})

test('a throw in step(n) stops the loop and goes the same way', () => {
  const errors = []
  const { loop, ticks, on } = rig({ onError: (error) => errors.push(error) })
  on.step = () => null.x
  loop.pause()
  loop.step(3)
  expect([ticks.length, errors.length, loop.running]).toEqual([1, 1, false])
})
