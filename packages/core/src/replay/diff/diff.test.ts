import { expect, test } from 'vitest'
import { createGame, playTo, Tally } from '../../../test/game'
import { A, Position } from '../../../test/kit'
import { bool, component, createWorld, plainData, resource } from '../..'
import { diffSnapshots } from '..'

test('names entity, component, field and both values', () => {
  const world = createWorld()
  const [e, gone] = world.spawnMany(2, Position({ x: 5 }))
  const before = world.snapshot()
  world.set(e, Position, { x: 5.25, y: -0 })
  world.add(e, A)
  world.despawn(gone)
  const found = diffSnapshots(before, world.snapshot())
  expect(found[1]).toMatchObject({ entity: e, component: 'Position', field: 'x', left: 5, right: 5.25 })
  expect(found.map(({ message }) => message).slice(0, 5)).toEqual([
    `entity ${e} A: absent ≠ present`,
    `entity ${e} Position.x: 5 ≠ 5.25`,
    `entity ${e} Position.y: 0 ≠ -0`,
    `entity ${gone}: present ≠ absent`,
    'order of free slots: [] ≠ [2]',
  ])
})

test('reaches into resources, and is empty for equal states', () => {
  const world = playTo(createGame(), 20)
  const before = world.snapshot()
  expect(diffSnapshots(before, world.snapshot())).toEqual([])
  world.resource(Tally).value.pushes[1] = 'x'
  world.random.float()
  expect(diffSnapshots(before, world.snapshot())).toMatchObject([
    { message: 'resource Tally.pushes[1]: 7 ≠ "x"' },
    { path: 'random state' },
  ])
})

test('is never empty when the hashes differ', () => {
  const Door = component('Door', { open: bool(true) })
  const world = createWorld()
  const slot = world.slotOf(world.spawn(Door))
  const before = world.snapshot()
  world.columns(Door).open[slot] = 2
  world.resource(resource('Target', () => 5, { codec: plainData })).value = undefined
  expect(diffSnapshots(before, world.snapshot()).map(({ message }) => message)).toEqual([
    'bytes of field Door open bool: [1] ≠ [2]',
    'bytes of resource Target: undefined ≠ [0]',
  ])
})
