import { expect, test } from 'vitest'
import { rig, thrownBy, withCode } from '../../test/rig'
import { manualDriver } from '..'

test('advance fires each wake at its own time, in order, across loops', () => {
  const driver = manualDriver()
  const log = []
  for (const stepMs of [30, 20]) rig({ driver, stepMs }).on.step = () => log.push(`${stepMs}@${driver.now()}`)
  driver.advance(65)
  expect([log, driver.now()]).toEqual([['20@20', '30@30', '20@40', '30@60', '20@60'], 65])
})

test('jump wakes each loop once, due or not, even one that another has just retimed', () => {
  const driver = manualDriver()
  const [first, second] = [10, 1000].map((stepMs) => rig({ driver, stepMs }))
  first.on.frame = () => {
    second.loop.timeScale *= 2
  }
  driver.jump(200)
  expect([first.frames.length, second.frames.length]).toEqual([1, 1])
})

test('a slow tick makes other loops late, and does not nest them', () => {
  const driver = manualDriver()
  const slow = rig({ driver, stepMs: 100 })
  const other = rig({ driver, stepMs: 110 })
  slow.on.step = () => {
    driver.advance(30)
    expect(other.ticks).toEqual([])
  }
  driver.advance(150)
  expect(other.ticks).toEqual([130])
})

test('advance ends even though a loop can never catch up', () => {
  const { driver, on } = rig({ maxLagMs: Infinity })
  on.step = () => driver.advance(20)
  driver.advance(1000)
  expect(driver.now()).toBeLessThan(1000 + 16 * 20)
})

test('advance gives up on wakes that never let time move', () => {
  const driver = manualDriver()
  const again = () => driver.schedule(0, again)
  again()
  expect(thrownBy(() => driver.advance(1))).toMatchObject(withCode('endless-advance'))
})

test('the errors of several loops all come out', () => {
  const driver = manualDriver()
  for (const stepMs of [10, 20]) rig({ driver, stepMs }).on.step = () => null.x
  expect(thrownBy(() => driver.advance(100)).errors).toHaveLength(2)
  expect(driver.now()).toBe(100)
})

test.each([-1, Number.NaN, Infinity, '5', undefined])('refuses to move by %o', (ms) => {
  const driver = manualDriver()
  expect(thrownBy(() => driver.advance(ms))).toMatchObject(withCode('invalid-argument'))
  expect(thrownBy(() => driver.jump(ms))).toMatchObject(withCode('invalid-argument'))
  driver.advance(1)
  expect(driver.now()).toBe(1)
})

test('refuses to schedule for NaN', () => {
  expect(thrownBy(() => manualDriver().schedule(Number.NaN, () => {}))).toMatchObject(withCode('invalid-argument'))
})
