import { getEventListeners } from 'node:events'
import { describe, expect, test } from 'vitest'
import { countingDriver, rig, thrownBy, withCode } from '../../test/rig'

describe('start and stop', () => {
  test('are idempotent', () => {
    const { loop, driver, ticks } = rig()
    driver.advance(5)
    loop.start()
    driver.advance(5)
    loop.stop()
    loop.stop()
    expect([ticks, loop.running, driver.pending.size]).toEqual([[10], false, 0])
  })

  test('stopped time is never caught up, and totals carry on', () => {
    const { loop, driver, ticks } = rig()
    driver.advance(15)
    loop.stop()
    driver.advance(1000)
    loop.start()
    driver.advance(10)
    expect(ticks).toEqual([10, 1025])
    expect(loop.stats()).toMatchObject({ ticks: 2, droppedTicks: 0 })
  })

  test('stop forgets a pause, and a pause before start holds', () => {
    const { loop, driver, ticks } = rig()
    loop.pause()
    loop.stop()
    expect(loop.paused).toBe(false)
    loop.pause()
    loop.start()
    driver.advance(100)
    loop.resume()
    driver.advance(10)
    expect(ticks).toEqual([110])
  })
})

describe('pause', () => {
  test('keeps the place in the step while frames go on', () => {
    const { loop, driver, ticks, frames } = rig()
    driver.advance(14)
    loop.pause()
    driver.advance(1000)
    expect([loop.running, loop.paused, ticks]).toEqual([true, true, [10]])
    expect(frames.slice(1)).toEqual(Array(100).fill({ deltaMs: 10, alpha: 0.4 }))
    loop.resume()
    driver.advance(16)
    expect(ticks).toEqual([10, 1020, 1030])
  })

  test('keeps owed ticks owed, however long it lasts', () => {
    const { loop, driver, on } = rig()
    on.step = (tick) => tick === 2 && loop.pause()
    driver.jump(50)
    driver.advance(60_000)
    expect(loop.stats()).toMatchObject({ ticks: 2, owedTicks: 3 })
    loop.resume()
    driver.advance(0)
    expect(loop.stats()).toMatchObject({ ticks: 5, droppedTicks: 0 })
  })
})

describe('step(n)', () => {
  test('runs exactly n ticks, with no frame and no change to the schedule', () => {
    const { loop, driver, log, ticks } = rig()
    driver.advance(4)
    loop.pause()
    loop.step()
    loop.step(0)
    loop.step(40)
    expect(log).toEqual(Array(41).fill('step'))
    loop.resume()
    driver.advance(6)
    expect([ticks.at(-1), loop.stats().ticks]).toEqual([10, 42])
  })

  test('works on a stopped loop and schedules nothing', () => {
    const { loop, driver, ticks } = rig()
    loop.stop()
    loop.step(3)
    expect([ticks.length, driver.pending.size]).toEqual([3, 0])
  })

  test('is refused while the loop ticks by itself', () => {
    const { loop, ticks } = rig()
    expect(thrownBy(() => loop.step())).toMatchObject(withCode('not-paused'))
    expect([ticks, loop.running]).toEqual([[], true])
  })

  test('is cut short by stop', () => {
    const { loop, ticks, on } = rig()
    on.step = (tick) => tick === 2 && loop.stop()
    loop.pause()
    loop.step(5)
    expect(ticks).toHaveLength(2)
  })

  test('lets no wake in, and frames go on afterwards', () => {
    const { loop, driver, log, on } = rig()
    on.step = () => driver.advance(25)
    loop.pause()
    loop.step(2)
    driver.advance(0)
    expect(log).toEqual(['step', 'step', 'begin', 'frame'])
  })
})

describe('timeScale', () => {
  test('changes how often ticks come and never their size', () => {
    const { loop, driver, ticks, on } = rig()
    const sizes = new Set()
    on.step = (_, stepMs) => sizes.add(stepMs)
    driver.advance(14)
    loop.timeScale = 2
    driver.advance(8)
    loop.timeScale = 0.5
    driver.advance(40)
    expect(ticks).toEqual([10, 17, 22, 42, 62])
    expect([...sizes]).toEqual([10])
  })

  test.each([0, 5e-324])('of %s holds ticks back while frames go on', (timeScale) => {
    const { loop, driver, ticks, frames } = rig()
    loop.timeScale = timeScale
    driver.advance(100)
    expect([ticks.length, frames.length]).toEqual([0, 10])
    loop.timeScale = 1
    driver.advance(10)
    expect(ticks).toEqual([110])
  })

  test('set during a pause applies from the resume', () => {
    const { loop, driver, ticks } = rig()
    loop.pause()
    loop.timeScale = 2
    driver.advance(100)
    loop.resume()
    driver.advance(10)
    expect(ticks).toEqual([105, 110])
  })

  test('slowing down does not make owed ticks look old', () => {
    const { loop, driver } = rig({ maxStepsPerWake: 2 })
    driver.jump(100)
    loop.timeScale = 0.001
    driver.advance(0)
    expect(loop.stats()).toMatchObject({ ticks: 10, droppedTicks: 0 })
  })

  test('leaves maxLagMs in real time', () => {
    const { loop, driver } = rig({ maxStepsPerWake: Infinity })
    loop.timeScale = 100
    driver.jump(16)
    expect(loop.stats()).toMatchObject({ ticks: 160, droppedTicks: 0 })
  })
})

describe('setDriver', () => {
  test.each([0, 5000, 1.7e12])('keeps the place in the step on a clock that reads %s', (originMs) => {
    const { loop, driver, ticks, frames } = rig()
    const next = countingDriver()
    next.advance(originMs)
    driver.advance(14)
    loop.setDriver(next)
    expect(driver.pending.size).toBe(0)
    next.advance(5.9)
    expect(ticks).toHaveLength(1)
    next.advance(0.1)
    expect(ticks).toHaveLength(2)
    expect(frames[1].deltaMs).toBeCloseTo(10, 3)
  })

  test('does not start a stopped loop', () => {
    const { loop, ticks } = rig()
    const next = countingDriver()
    loop.stop()
    loop.setDriver(next)
    expect(next.pending.size).toBe(0)
    loop.start()
    next.advance(10)
    expect(ticks).toHaveLength(1)
  })

  /** A tab whose timers were held back for `silentMs` comes back to display frames. */
  function comeBack(silentMs, options) {
    const { loop, driver, overloads } = rig({
      driver: { ...countingDriver(), schedule: () => () => {} },
      ...options,
    })
    const display = countingDriver()
    driver.advance(silentMs)
    loop.setDriver(display)
    display.jump(0)
    return { ...loop.stats(), reports: overloads.length }
  }

  test.each([60, 200, 1000, 60_000])('comes back from %s ms of silence without a burst', (silentMs) => {
    expect(comeBack(silentMs)).toMatchObject({ ticks: 1, droppedTicks: silentMs / 10 - 1, owedTicks: 0, reports: 1 })
  })

  test('loses nothing when leaving a healthy driver', () => {
    expect(comeBack(30)).toMatchObject({ ticks: 3, droppedTicks: 0 })
  })

  test('loses nothing with maxLagMs: Infinity', () => {
    expect(comeBack(1000, { maxLagMs: Infinity })).toMatchObject({ ticks: 16, droppedTicks: 0, owedTicks: 84 })
  })
})

describe('signal', () => {
  test('stops the loop for good, even in the middle of a wake', () => {
    const controller = new AbortController()
    const { loop, driver, log, on } = rig({ signal: controller.signal })
    on.step = () => controller.abort()
    driver.jump(50)
    loop.start()
    loop.step()
    expect([log, loop.running, driver.pending.size]).toEqual([['begin', 'step'], false, 0])
  })

  test('that has already aborted keeps the loop from starting', () => {
    expect(rig({ signal: AbortSignal.abort() }).loop.running).toBe(false)
  })

  test('is listened to only while the loop runs', () => {
    const { signal } = new AbortController()
    const { loop } = rig({ signal })
    expect(getEventListeners(signal, 'abort')).toHaveLength(1)
    loop.stop()
    expect(getEventListeners(signal, 'abort')).toHaveLength(0)
  })
})
