import { createWorld, system } from '@escapement/core'
import { expect, test } from 'vitest'
import { Frozen, move, Position, Velocity } from '../../test/kernels'
import { createPool, kernel, serveKernels } from '..'

const writes = { position: Position }
const run = () => {}

function stepWith(options) {
  const world = createWorld()
  world.addSystem(createPool({ workers: 0 }).system(kernel('k', { writes, run, ...options })))
  world.spawn(Position)
  world.spawn(Position, Velocity)
  world.spawn(Position, Velocity, Frozen)
  world.step(10)
}

test.each([
  [{}, [1, 2, 3]],
  [{ reads: { velocity: Velocity } }, [2, 3]],
  [{ lookups: { velocity: Velocity } }, [1, 2, 3]],
  [{ with: [Frozen] }, [3]],
])('the query is writes, reads and with, but not lookups %#', (options, expected) => {
  const given = []
  stepWith({ ...options, run: (slots) => given.push(...slots) })
  expect(given).toEqual(expected)
})

test('a kernel gets numeric columns only', () => {
  const fields = []
  stepWith({ run: (_, { position }) => fields.push(...Object.keys(position)) })
  expect(fields).toEqual(['x', 'y'])
})

test.each([
  [{ writes: [Position] }, /such as \{ position: Position \}/],
  [{ writes: {} }, /is empty/],
  [{ writes: { position: Position({ x: 1 }) } }, /position in writes.*must be a component/],
  [{ reads: { frozen: Frozen } }, /Frozen.*no numeric field.*"with"/],
  [{ reads: { other: Position } }, /Position is declared twice/],
  [{ reads: { position: Velocity } }, /called "position"/],
  [{ with: Frozen }, /array of query terms/],
  [{ run: async () => {} }, /neither async/],
  [{ read: {} }, /"read" is not an option/],
  [{ params: () => undefined }, /returns must be an object/],
  [{ params: () => ({ list: [1] }) }, /"list".*number or a typed array/],
  [{ params: () => ({ position: 1 }) }, /both called "position"/],
  [{ params: () => Object.fromEntries(Array.from({ length: 65 }, (_, i) => [`n${i}`, i])) }, /More than 64/],
])('a bad kernel is refused by name %#', (options, message) => {
  expect(() => stepWith(options)).toThrow(message)
})

test('only kernels are taken for kernels, and only a worker serves them', () => {
  const ordinary = system('move', () => run)
  expect(() => createPool({ workers: 0 }).system(ordinary)).toThrow(/made by kernel\(\)/)
  expect(() => serveKernels([ordinary])).toThrow(/made by kernel\(\)/)
  expect(() => serveKernels([move, kernel('move', { writes, run })])).toThrow(/named "move"/)
  expect(() => serveKernels([move])).toThrow(/outside a worker/)
})
