import { describe, expect, test } from 'vitest'
import { rig, thrownBy, withCode } from '../../test/rig'
import { movingAverage, restAfterTick } from '..'

function intervals(pacing, costMs, count) {
  const { driver, ticks, on } = rig({ stepMs: 100, pacing })
  on.step = () => driver.advance(costMs)
  driver.advance((count + 1) * 150)
  return ticks.slice(1, count + 1).map((ms, index) => ms - ticks[index])
}

describe('movingAverage', () => {
  test('waits step − (gain × mean − step), over the latest intervals', () => {
    const pacer = movingAverage({ window: 2, gain: 1.5 })(100)
    expect([100, 220, 300, 340].map(pacer.waitMs)).toEqual([50, 35, 50, 110])
  })

  test('never waits less than 0', () => {
    expect(movingAverage()(100).waitMs(5000)).toBe(0)
  })

  test.each([
    [0, 200 / 2.05],
    [5, 100],
    [30, 230 / 2.05],
  ])('with ticks of %s ms settles at an interval of %s', (costMs, intervalMs) => {
    expect(intervals(movingAverage(), costMs, 300).at(-1)).toBeCloseTo(intervalMs, 6)
  })

  test('with a window of 1 and a gain of 1 oscillates', () => {
    expect(intervals(movingAverage({ window: 1, gain: 1 }), 10, 6)).toEqual([100, 110, 100, 110, 100, 110])
  })

  test('does not take a pause for a slow tick', () => {
    const { loop, driver, ticks } = rig({ pacing: movingAverage({ gain: 1 }) })
    driver.advance(15)
    loop.pause()
    driver.advance(1000)
    loop.resume()
    driver.advance(25)
    expect(ticks).toEqual([10, 1020, 1030, 1040])
  })

  test('keeps its history for each run, so loops can share it', () => {
    const pacing = movingAverage()
    expect(intervals(pacing, 20, 10)).toEqual(intervals(pacing, 20, 10))
  })

  test.each([{ window: 0 }, { window: 1.5 }, { gain: 0 }, { gain: '1' }, { size: 5 }, 5])('refuses %o', (options) => {
    expect(thrownBy(() => movingAverage(options))).toMatchObject(withCode('invalid-argument'))
  })
})

describe('restAfterTick', () => {
  test('rests a whole step after each tick', () => {
    expect(intervals(restAfterTick(), 30, 3)).toEqual([130, 130, 130])
  })

  test('neither catches up nor drops after a stall', () => {
    const { loop, driver, ticks } = rig({ pacing: restAfterTick() })
    driver.jump(5003)
    driver.advance(10)
    expect([ticks, loop.stats().droppedTicks]).toEqual([[5003, 5013], 0])
  })

  test('follows the time scale, and gives alpha over the rest', () => {
    const { loop, driver, ticks, frames } = rig({ pacing: restAfterTick() })
    loop.timeScale = 0.5
    driver.advance(40)
    driver.jump(5)
    expect([ticks, frames.at(-1).alpha]).toEqual([[20, 40], 0.25])
  })
})

describe('a custom pacing', () => {
  test('with a timetable is followed, caught up and dropped from', () => {
    const { loop, driver, ticks } = rig({
      maxLagMs: 200,
      pacing: (stepMs) => ({ dueMs: (tick) => tick * tick * stepMs }),
    })
    driver.advance(100)
    driver.jump(900)
    expect([ticks, loop.stats().droppedTicks]).toEqual([[10, 40, 90, 1000, 1000], 5])
  })

  test('that waits less than 0 gets one tick a wake', () => {
    const { driver, ticks } = rig({ pacing: () => ({ waitMs: () => -5 }) })
    driver.jump(10)
    driver.jump(0)
    expect(ticks).toEqual([10, 10])
  })

  test.each([{ waitMs() {} }, { dueMs: (tick) => (tick > 2 ? Number.NaN : tick * 10) }])(
    'that gives no number stops the loop: %o',
    (pacer) => {
      const { loop, driver } = rig({ pacing: () => pacer })
      expect(thrownBy(() => driver.advance(100))).toMatchObject(withCode('invalid-pacing'))
      expect(loop.running).toBe(false)
    },
  )
})
