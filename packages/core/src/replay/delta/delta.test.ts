import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createGame, playTo } from '../../../test/game'
import { expectError, Position } from '../../../test/kit'
import { component, createWorld, string } from '../..'
import { applyDelta, createDelta } from '..'

test('a delta between any two snapshots rebuilds the second exactly', () => {
  const moment = fc.tuple(fc.nat(1), fc.nat(70)).map(([seed, tick]) => playTo(createGame(seed), tick).snapshot())
  fc.assert(
    fc.property(moment, moment, (base, next) => {
      expect(applyDelta(base, createDelta(base, next))).toEqual(next)
    }),
    { seed: 6, numRuns: 100 },
  )
})

test('its size follows the change, also when a despawn shifts every column', () => {
  const Name = component('Name', { text: string })
  const world = createWorld()
  const all = Array.from({ length: 5000 }, (_, i) =>
    world.spawn(Position({ x: i, y: -i }), Name({ text: `unit ${i}` })),
  )
  const base = world.snapshot()
  world.despawn(all[3])
  world.set(all[4000], Position, { x: 0.1 })
  world.set(all[2000], Name, { text: 'a longer name' })
  world.step(10)
  expect(base.length).toBeGreaterThan(100_000)
  expect(createDelta(base, world.snapshot()).length).toBeLessThan(150)
})

test('the wrong base is refused', () => {
  const [one, two, three] = [1, 2, 3].map((tick) => playTo(createGame(), tick).snapshot())
  expectError(() => applyDelta(one, createDelta(two, three)), 'wrong-base', /in order/)
})
