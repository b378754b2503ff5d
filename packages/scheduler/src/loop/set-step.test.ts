import { describe, expect, test } from 'vitest'
import { rig, thrownBy, withCode } from '../../test/rig'
import { movingAverage, restAfterTick } from '..'

describe('setStep', () => {
  test.each([
    ['the grid', undefined],
    ['a wait pacing', restAfterTick()],
    ['a moving average', movingAverage({ gain: 1 })],
  ])('keeps the place in the step and the statistics, on %s', (_, pacing) => {
    const { loop, driver, ticks, on } = rig({ pacing })
    const sizes = []
    on.step = (_, stepMs) => sizes.push(stepMs)
    driver.advance(25)
    loop.setStep({ hz: 10 })
    driver.advance(250)
    expect(ticks).toEqual([10, 20, 75, 175, 275])
    expect(sizes).toEqual([10, 10, 100, 100, 100])
    expect([loop.stepMs, loop.stats().ticks]).toEqual([100, 5])
  })

  test('keeps a pause, its alpha and the time scale', () => {
    const { loop, driver, ticks, frames } = rig()
    driver.advance(14)
    loop.timeScale = 2
    loop.pause()
    loop.setStep({ stepMs: 100 })
    driver.jump(986)
    expect([loop.paused, frames.at(-1).alpha]).toEqual([true, expect.closeTo(0.4, 9)])
    loop.resume()
    driver.advance(80)
    expect(ticks).toEqual([10, 1030, 1080])
  })

  test('brings a far wake near', () => {
    const { loop, driver, ticks } = rig({ stepMs: 1000 })
    loop.setStep({ stepMs: 10 })
    driver.advance(20)
    expect(ticks).toEqual([10, 20])
  })

  test('applies to step() and to the next start of a stopped loop, and schedules nothing', () => {
    const { loop, driver, ticks, on } = rig()
    const sizes = []
    on.step = (_, stepMs) => sizes.push(stepMs)
    loop.stop()
    loop.setStep({ stepMs: 30 })
    loop.step()
    expect(driver.pending.size).toBe(0)
    loop.start()
    driver.advance(30)
    expect({ ticks, sizes }).toEqual({ ticks: [0, 30], sizes: [30, 30] })
  })

  test.each([1, 7, 50, 200])('from inside a tick gives the same steps when wakes are %s ms apart', (wakeMs) => {
    const { loop, driver, on } = rig()
    const sizes = []
    on.step = (tick, stepMs) => {
      sizes.push(stepMs)
      loop.setStep({ stepMs: tick % 2 ? 40 : 10 })
    }
    while (driver.now() < 1400) driver.jump(wakeMs)
    driver.advance(0)
    expect(sizes).toEqual(Array(28).fill([10, 40]).flat())
  })

  test('from inside a tick, a wait pacing waits the new step', () => {
    const { loop, driver, ticks, on } = rig({ pacing: restAfterTick() })
    on.step = () => {
      driver.advance(3)
      loop.setStep({ stepMs: 50 })
    }
    driver.advance(120)
    expect(ticks).toEqual([10, 63, 116])
  })

  test('turns the time that is owed into ticks of the new size', () => {
    const { loop, driver, on } = rig({ maxLagMs: Infinity })
    on.beginFrame = () => loop.setStep({ stepMs: 100 })
    driver.jump(1000)
    // The first tick was due at 10 ms and stays so.
    expect(loop.stats()).toMatchObject({ ticks: 10, owedTicks: 0, droppedTicks: 0 })
  })

  test('does not drift when it is called all the time', () => {
    const { loop, driver } = rig({ hz: 60 })
    for (let i = 0; i < 10_000; i++) {
      loop.setStep({ hz: 30 })
      loop.setStep({ hz: 60 })
      driver.advance(7)
    }
    expect(loop.stats().ticks).toBe(4200)
  })

  test.each([undefined, 30, {}, { hz: 0 }, { stepMs: '5' }, { hz: 5e-324 }, { hz: 1, stepMs: 1 }, { fps: 1 }])(
    'refuses %o and changes nothing',
    (step) => {
      const { loop, driver, ticks } = rig()
      expect(thrownBy(() => loop.setStep(step))).toMatchObject(withCode('invalid-argument'))
      driver.advance(20)
      expect([loop.stepMs, ticks]).toEqual([10, [10, 20]])
    },
  )

  test('changes nothing if the pacing fails at the new step', () => {
    const pacing = (stepMs) => ({ dueMs: (tick) => (stepMs === 10 ? tick * stepMs : Number.NaN) })
    const { loop, driver, ticks } = rig({ pacing })
    expect(thrownBy(() => loop.setStep({ stepMs: 5 }))).toMatchObject(withCode('invalid-pacing'))
    driver.advance(20)
    expect([loop.stepMs, ticks]).toEqual([10, [10, 20]])
  })
})

test('resetStats forgets counts and timings, but not the schedule or what is owed', () => {
  const { loop, driver, on } = rig({ maxLagMs: 50, maxStepsPerWake: 2 })
  on.step = () => driver.advance(1)
  driver.jump(100)
  loop.resetStats()
  const none = { p50: 0, p90: 0, p99: 0, max: 0 }
  expect(loop.stats()).toEqual({ ticks: 0, droppedTicks: 0, owedTicks: 4, latenessMs: none, tickCostMs: none })
  driver.advance(9)
  expect(loop.stats()).toMatchObject({ ticks: 5, droppedTicks: 0, tickCostMs: { max: 1 } })
})
