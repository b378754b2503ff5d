import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { fakeDisplay, rig, thrownBy, withCode } from '../../test/rig'
import { animationFrameDriver } from '..'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test('uses the global frames by default', () => {
  const display = fakeDisplay()
  vi.stubGlobal('requestAnimationFrame', display.requestAnimationFrame.bind(display))
  vi.stubGlobal('cancelAnimationFrame', display.cancelAnimationFrame.bind(display))
  const { ticks } = rig({ driver: animationFrameDriver() })
  display.frame(performance.now() + 25)
  vi.unstubAllGlobals()
  expect(ticks).toHaveLength(2)
})

test('says so at once where there are no frames', () => {
  expect(thrownBy(() => animationFrameDriver())).toMatchObject(withCode('no-animation-frame'))
  expect(thrownBy(() => animationFrameDriver({ source: {} }))).toMatchObject(withCode('invalid-argument'))
})

test("the first frame's timestamp is before start(): delta 0, never negative", () => {
  vi.advanceTimersByTime(100)
  const source = fakeDisplay()
  const { frames } = rig({ driver: animationFrameDriver({ source }) })
  for (const afterMs of [-3, 5, 5]) source.frame(performance.now() + afterMs)
  expect(frames).toEqual([
    { deltaMs: 0, alpha: 0 },
    { deltaMs: 5, alpha: 0.5 },
    { deltaMs: 0, alpha: 0.5 },
  ])
})

test('a tween that sets timeScale earlier in every frame does not starve the loop', () => {
  const source = fakeDisplay()
  const tween = () => {
    source.requestAnimationFrame(tween)
    loop.timeScale *= 1.01
  }
  source.requestAnimationFrame(tween)
  const { loop, frames } = rig({ driver: animationFrameDriver({ source }) })
  for (let frame = 0; frame < 10; frame++) {
    vi.advanceTimersByTime(16)
    source.frame(performance.now())
  }
  expect(frames).toHaveLength(10)
})

test('catches up after a stall although frame timestamps trail the clock', () => {
  const source = fakeDisplay()
  const { loop } = rig({ driver: animationFrameDriver({ source }), hz: 240 })
  vi.advanceTimersByTime(1000)
  for (let frame = 0; frame < 10; frame++) {
    vi.advanceTimersByTime(16)
    source.frame(performance.now() - 10)
  }
  expect(loop.stats().owedTicks).toBeLessThanOrEqual(3)
})

test("a WebXR session's frame is there in each callback of its wake, and gone after it, even after a throw", () => {
  const requests = []
  const source = { requestAnimationFrame: (callback) => requests.push(callback), cancelAnimationFrame() {} }
  const driver = animationFrameDriver({ source })
  const { on } = rig({ driver })
  const seen = []
  on.beginFrame = on.step = on.frame = () => seen.push(driver.frame)
  const xrFrame = { session: source }
  requests.pop()(10, xrFrame)
  expect([...seen, driver.frame]).toEqual([xrFrame, xrFrame, xrFrame, undefined])
  on.frame = () => null.x
  expect(() => requests.pop()(20, xrFrame)).toThrow(TypeError)
  expect(driver.frame).toBeUndefined()
})
