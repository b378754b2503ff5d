import { expect, test } from 'vitest'
import { spread, tickFigures } from './figures'

const times = (at) => Array.from({ length: 100 }, (_, index) => at(index + 1))

test('percentiles are real samples, by nearest rank', () => {
  expect(spread(times((k) => 101 - k))).toEqual({ p50: 50, p90: 90, p99: 99 })
})

test('a constant delay is lateness and nothing else', () => {
  expect(
    tickFigures(
      times((k) => k * 10 + 2),
      10,
    ),
  ).toMatchObject({ early: 0, latenessMs: { p99: 2 }, intervalErrorMs: { p99: 0 }, driftMsPerMinute: 0 })
})

test('a loop that takes 125 ms for each 100 loses a fifth of every minute', () => {
  const slow = times((k) => k * 125)
  expect(tickFigures(slow, 100)).toMatchObject({ driftMsPerMinute: 12_000, intervalErrorMs: { p50: 25 } })
})

test('a fast loop is early and drifts the other way', () => {
  const fast = times((k) => k * 80)
  expect(tickFigures(fast, 100)).toMatchObject({ early: 100, driftMsPerMinute: -15_000 })
})

test('too few ticks are refused', () => {
  expect(() => tickFigures([1, 2, 3], 1)).toThrow('Only 3 ticks')
})
