import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { fakeDisplay, rig } from '../../test/rig'
import { animationFrameDriver } from '..'

beforeEach(() => {
  vi.useFakeTimers()
  vi.advanceTimersByTime(5000)
})
afterEach(() => void vi.useRealTimers())

function onDisplay(originMs) {
  const source = fakeDisplay()
  /** A frame that comes after `afterMs`, and whose callbacks run `lateMs` after it began. */
  function frame(afterMs, lateMs = 0) {
    vi.advanceTimersByTime(afterMs)
    source.frame(performance.now() + originMs - lateMs)
  }
  return { driver: animationFrameDriver({ source }), frame }
}

test.each([-5000, -2000, -50, 0, 5, 50, 500, 2000, 1.7e12])('timestamps %s ms off the clock keep time', (originMs) => {
  const { driver, frame } = onDisplay(originMs)
  const loops = [rig({ driver, hz: 60 }), rig({ driver, hz: 60 })]
  for (let i = 0; i < 125; i++) frame(16)
  for (const { loop, frames } of loops) {
    expect(loop.stats()).toMatchObject({ ticks: 120, droppedTicks: 0, owedTicks: 0 })
    expect(new Set(frames.map(({ deltaMs }) => deltaMs))).toEqual(new Set([16]))
  }
})

test.each([-2000, 0, 2000])('a late first frame, %s ms off the clock, makes no later tick early', (originMs) => {
  const { driver, frame } = onDisplay(originMs)
  const loops = [rig({ driver }), rig({ driver })]
  frame(10, 200)
  for (let i = 0; i < 99; i++) frame(10)
  expect(loops.map(({ ticks }) => ticks.length)).toEqual([100, 100])
})

test('a pause keeps its place on another clock', () => {
  const { driver, frame } = onDisplay(-2000)
  const { loop, ticks } = rig({ driver, stepMs: 100 })
  frame(60)
  loop.pause()
  frame(1000)
  loop.resume()
  frame(30)
  expect(ticks).toEqual([])
  frame(10)
  expect(ticks).toHaveLength(1)
})

test.each([0, 100])('a source whose frames take %s ms of real time sets the pace by its timestamps', (realMs) => {
  const source = fakeDisplay()
  const { ticks } = rig({ driver: animationFrameDriver({ source }), stepMs: 40 })
  for (let frame = 1; frame <= 50; frame++) {
    vi.advanceTimersByTime(realMs)
    source.frame(5000 + 40 * frame)
  }
  expect(ticks).toHaveLength(50)
})
