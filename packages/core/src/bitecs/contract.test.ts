import {
  $internal,
  addComponent,
  addEntity,
  createWorld,
  observe,
  onSet,
  registerComponent,
  removeEntity,
  setComponent,
} from 'bitecs'
import { expect, test } from 'vitest'
import { FLAGS_PER_MASK } from './record'
import { IS_PAIR } from './refs'

// This folder writes to these structures, and stands in them. If an upgrade of bitECS fails here, it must follow.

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

/** The parts of the context and of its index that a call touches, in order. */
function touchedBy(call) {
  const world = createWorld()
  const component = {}
  const id = addEntity(world, component)
  const touched = []
  const spy = (object) =>
    new Proxy(object, {
      get(target, key) {
        if (touched.at(-1) !== key) touched.push(key)
        return key === 'entityIndex' ? spy(target[key]) : target[key]
      },
    })
  world[$internal] = spy(world[$internal])
  call(world, id, component)
  return touched
}

test('with no id to reuse, addEntity asks for maxId before it changes anything', () => {
  expect(touchedBy((world) => addEntity(world)).slice(0, 4)).toEqual(['entityIndex', 'aliveCount', 'dense', 'maxId'])
})

test('removeEntity asks about relations, then walks the queries, and comes to the masks last', () => {
  const parts = ['entitiesWithRelations', 'queries', 'entityIndex', 'entityComponents', 'entityMasks']
  const touched = touchedBy((world, id) => removeEntity(world, id)).filter((key) => parts.includes(key))
  expect(touched).toEqual(['entityIndex', ...parts])
})

test('addComponent lists the component, then gives its data, and then asks whether it is a pair', () => {
  const world = createWorld()
  const id = addEntity(world)
  const steps = []
  const component = Object.defineProperty({}, IS_PAIR, { get: () => void steps.push('pair') })
  world[$internal].entityComponents.get(id).add = () => steps.push('list')
  observe(world, onSet(component), () => steps.push('data'))
  setComponent(world, id, component, 1)
  expect(steps).toEqual(['list', 'data', 'pair'])
})
