import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { createDelta, createRecorder, createRollback, diffSnapshots, migrateSnapshot } from '../src/replay'
import { createColony, Feed, playColony } from './colony'

// These values come from the released code. Users keep hashes and files, so a change here breaks their programs.

const fingerprint = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 16)

test('a rich seeded game keeps its hashes', () => {
  const world = createColony()
  expect([0, 1, 2, 14, 60, 150, 260].map((tick) => playColony(world, tick).hash())).toMatchInlineSnapshot(`
    [
      "23947642ab7270c5",
      "1e6bc5ebb0d55324",
      "e6eef503d40f21ab",
      "c7b2bdaa468be1bc",
      "357e14b8b472815d",
      "d76451123082d602",
      "032a56ca0f65449a",
    ]
  `)
})

test('so does one with late inputs, and its recording keeps its bytes', () => {
  const world = createColony()
  const recorder = createRecorder(world, { hashEvery: 7 })
  const rollback = createRollback(world, { pastTicks: 6 })
  for (let tick = 5; tick <= 90; tick += 5) {
    playColony(world, tick)
    rollback.input(tick - 4, Feed, new Date(tick))
  }
  expect([world.hash(), fingerprint(recorder.save())]).toMatchInlineSnapshot(`
    [
      "419a2866e2f6e942",
      "1668224041b9f6c9",
    ]
  `)
})

test('snapshots, deltas, migrations and diffs keep their bytes', () => {
  const world = playColony(createColony(), 40)
  const base = world.snapshot()
  playColony(world, 44).emit(Feed, new Date(1))
  const next = world.snapshot()
  const diff = diffSnapshots(base, next).map(({ message }) => message)
  const files = [next, createDelta(base, next), migrateSnapshot(next, () => {}), diff.join('\n')]
  expect(files.map(fingerprint)).toMatchInlineSnapshot(`
    [
      "5a2f935d7be23a64",
      "164c14d281fa419a",
      "5a2f935d7be23a64",
      "763d4e86ed1bed4b",
    ]
  `)
})
