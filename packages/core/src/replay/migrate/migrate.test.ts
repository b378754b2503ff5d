import { expect, test } from 'vitest'
import { createGame, playTo } from '../../../test/game'
import { expectError } from '../../../test/kit'
import { component, createWorld, f32, i32, plainData, resource, string } from '../..'
import { migrateSnapshot } from '..'

const old = createWorld()
const e = old.spawn(component('Life', { hp: f32(7.5), junk: i32 }), component('Obsolete'))
old.resource(resource('Points', () => 0, { codec: plainData })).value = 3
const snapshot = old.snapshot()

test('a migration that edits nothing gives the same bytes', () => {
  const saved = playTo(createGame(), 35).snapshot()
  expect(migrateSnapshot(saved, () => {})).toEqual(saved)
})

test('renames, retypes, adds and drops', () => {
  const Health = component('Health', { hp: i32, note: string })
  const Score = resource('Score', () => 0, { codec: plainData })
  const world = createWorld({ components: [Health], resources: [Score] })
  world.restore(
    migrateSnapshot(snapshot, (contents) => {
      const { values } = contents.components.Life
      for (const row of values.values()) Object.assign(row, { hp: Math.ceil(row.hp), note: 'migrated' })
      contents.components = { Health: { fields: { hp: 'i32', note: 'string' }, values } }
      contents.resources = { Score: contents.resources.Points }
    }),
  )
  expect([world.get(e, Health), world.resource(Score).value]).toEqual([{ hp: 8, note: 'migrated' }, 3])
})

test('a result that does not hold together is refused', () => {
  const retype = ({ components }) => Object.assign(components.Life.fields, { hp: 'i32' })
  expectError(() => migrateSnapshot(snapshot, retype), 'invalid-value', /Life.hp.*not 7.5/)
  expectError(
    () => migrateSnapshot(snapshot, ({ components }) => components.Life.values.set(e + 1, {})),
    'dead-entity',
    /"Life"/,
  )
})

test('renaming a resource that was not stored leaves its first value, and a stored undefined stays', () => {
  const [Score, Target] = ['Score', 'Target'].map((name) => resource(name, () => 5, { codec: plainData }))
  const world = createWorld({ resources: [Score] })
  world.resource(Target).value = undefined
  world.restore(
    migrateSnapshot(world.snapshot(), ({ resources }) => Object.assign(resources, { Score: resources.Points })),
  )
  expect([world.resource(Score).value, world.resource(Target).value]).toEqual([5, undefined])
})
