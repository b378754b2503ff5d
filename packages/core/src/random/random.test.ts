import { expect, test } from 'vitest'
import { expectRefusal } from '../../test/kit'
import { createWorld } from '..'

const draws = (seed, count, draw = (random) => random.float()) => {
  const { random } = createWorld({ seed, capacity: 1 })
  return Array.from({ length: count }, () => draw(random))
}

test('the sequence for a seed never changes, since replays depend on it', () => {
  expect(draws(1, 3)).toMatchInlineSnapshot(`
    [
      0.31291144670181137,
      0.16382586473001504,
      0.10163826637241813,
    ]
  `)
})

test('different seeds start differently', () => {
  const seeds = [...Array.from({ length: 2000 }, (_, i) => i), 0.5, -1, 2 ** 32, 'ab', 'ba', '']
  expect(new Set(seeds.map((seed) => draws(seed, 1)[0])).size).toBe(seeds.length)
})

test('integer and pick are even over both ends, and range stays inside', () => {
  for (const draw of [(random) => random.integer(-2, 3), (random) => random.pick([-2, -1, 0, 1, 2, 3])]) {
    const all = draws(7, 60_000, draw)
    const counts = [-2, -1, 0, 1, 2, 3].map((n) => all.filter((value) => value === n).length)
    expect(counts.reduce((a, b) => a + b)).toBe(60_000)
    for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(400)
  }
  const spread = draws(7, 10_000, (random) => random.range(5, 7))
  expect(Math.min(...spread)).toBeCloseTo(5)
  expect(Math.max(...spread)).toBeCloseTo(7)
})

test('bad bounds draw nothing', () => {
  const world = createWorld()
  const { random } = world
  for (const draw of [
    () => random.integer(2, 1),
    () => random.integer(0.5, 2),
    () => random.range(0, Number.NaN),
    () => random.pick([]),
  ]) {
    expectRefusal(world, draw, 'invalid-argument', /random/)
  }
})
