import { afterEach, expect, test, vi } from 'vitest'
import { timeoutDriver } from '..'

afterEach(() => void vi.unstubAllGlobals())

test('sets the timer again when it fires early, and cancels the new one', () => {
  let nowMs = 0
  const timers = []
  const clearTimeout = vi.fn()
  vi.stubGlobal('performance', { now: () => nowMs })
  vi.stubGlobal('setTimeout', (callback, delayMs) => timers.push({ callback, delayMs }))
  vi.stubGlobal('clearTimeout', clearTimeout)
  const wake = vi.fn()
  const cancel = timeoutDriver().schedule(49.5, wake)
  nowMs = 49.3
  timers[0].callback()
  cancel()
  expect([timers.map(({ delayMs }) => delayMs), wake.mock.calls, clearTimeout.mock.calls]).toEqual([[50, 1], [], [[2]]])
})
