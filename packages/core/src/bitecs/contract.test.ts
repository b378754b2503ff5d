import { $internal, addComponent, addEntity, createWorld, registerComponent, removeEntity } from 'bitecs'
import { expect, test } from 'vitest'
import { FLAGS_PER_MASK } from './record'

// The record writes to these structures directly. If an upgrade of bitECS fails here, the record must follow it.

test('ids start at 1, and dense[aliveCount..] is the free list in order of reuse', () => {
  const world = createWorld()
  expect([1, 2, 3, 4].map(() => addEntity(world))).toEqual([1, 2, 3, 4])
  removeEntity(world, 1)
  removeEntity(world, 2)
  const index = world[$internal].entityIndex
  expect(index).toMatchObject({ aliveCount: 2, maxId: 4, dense: [4, 3, 2, 1] })
  expect(index.dense.map((id) => index.sparse[id])).toEqual([0, 1, 2, 3])
  expect([addEntity(world), addEntity(world), addEntity(world)]).toEqual([2, 1, 5])
})

test('component number n is bit n % 31 of mask n / 31', () => {
  const world = createWorld()
  const id = addEntity(world)
  for (let n = 0; n < 70; n++) {
    const component = {}
    const place = { id: n, generationId: Math.floor(n / FLAGS_PER_MASK), bitflag: 1 << (n % FLAGS_PER_MASK) }
    expect(registerComponent(world, component)).toMatchObject(place)
    addComponent(world, id, component)
  }
  expect(world[$internal].entityMasks.map((masks) => masks[id])).toEqual([2 ** 31 - 1, 2 ** 31 - 1, 255])
})
