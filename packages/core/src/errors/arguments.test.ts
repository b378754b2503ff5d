import { test } from 'vitest'
import { expectError } from '../../test/kit'
import { ChildOf, createWorld, object, plainData } from '..'
import { createRollback, migrateSnapshot } from '../replay'

const state = { save: () => 1, load: () => () => {} }
const migrating = (A) => (world) =>
  migrateSnapshot(world.snapshot(), ({ components }) => Object.assign(components, { A }))

test.each([
  ['default of an object field', () => object([])],
  ['default of an object field', () => object({}, { codec: plainData })],
  ['name of a field', (world) => world.related(world.spawn(), ChildOf, null)],
  ['A system', (world) => world.addSystem({ name: 's', setup: () => () => {} })],
  ['hold of state "s"', (world) => world.addState('s', { ...state, hold: true })],
  ['rollback.batch', (world) => createRollback(world, { pastTicks: 1 }).batch([])],
  ['component "A"', migrating({ fields: {} })],
  ['component "A"', migrating({ values: new Map() })],
])('a slip of plain JavaScript is named: %s', (what, call) => {
  expectError(() => call(createWorld()), 'invalid-argument', what)
})

test('a hold that throws is named', () => {
  const world = createWorld()
  world.addState('s', { ...state, hold: () => JSON.parse('{') })
  expectError(() => world.snapshot(), 'unsaveable', /State "s"/)
})
