import { expect, test } from 'vitest'
import { A, expectError, expectRefusal, Health } from '../../test/kit'
import { ChildOf, component, createWorld, entity, NO_ENTITY } from '..'

const Likes = component('Likes', { most: entity, least: entity })
const Hunts = component('Hunts', { prey: entity({ onTargetDespawn: 'remove' }) })
const OwnedBy = component('OwnedBy', { owner: entity({ onTargetDespawn: 'despawn' }) })

test('each fate', () => {
  const world = createWorld()
  const [target, other] = world.spawnMany(2)
  const fan = world.spawn(Likes({ most: target, least: other }), Hunts({ prey: target }))
  const owned = world.spawn(OwnedBy({ owner: target }))
  world.despawn(target)
  expect([world.get(fan, Likes), world.has(fan, Hunts), world.isAlive(owned)]).toEqual([
    { most: NO_ENTITY, least: other },
    false,
    false,
  ])
})

test('the reverse lookup follows set, add and remove, in slot order', () => {
  const world = createWorld()
  const [target, a, b, c] = world.spawnMany(4, Likes)
  world.set(c, Likes, { most: target, least: target })
  world.set(a, Likes, { least: target })
  world.add(b, Likes({ most: target }))
  expect(world.related(target, Likes)).toEqual([a, b, c])
  expect(world.related(target, Likes, 'most')).toEqual([b, c])
  world.remove(b, Likes)
  world.set(c, Likes, { most: a })
  expect([world.related(target, Likes, 'most'), world.related(a, Likes)]).toEqual([[], [c]])
  expectError(() => world.related(target, Health), 'invalid-argument', /Health has none/)
})

test('related in two ways, with one removed, the other still cascades', () => {
  const world = createWorld()
  const parent = world.spawn()
  const child = world.spawn(ChildOf({ parent }), OwnedBy({ owner: parent }))
  world.remove(child, ChildOf)
  world.despawn(parent)
  expect(world.isAlive(child)).toBe(false)
})

test('a cycle of owners goes together, and a cycle of parents is refused', () => {
  const world = createWorld()
  const a = world.spawn()
  const b = world.spawn(OwnedBy({ owner: a }), ChildOf({ parent: a }))
  const c = world.spawn(ChildOf({ parent: b }))
  expectRefusal(world, () => world.add(a, A, ChildOf({ parent: c })), 'parent-cycle', /own ancestor/)
  expectRefusal(world, () => world.set(c, ChildOf, { parent: c }), 'parent-cycle', /own ancestor/)
  world.add(a, OwnedBy({ owner: b }))
  world.despawn(b)
  expect(world.query().count).toBe(0)
  expectRefusal(world, () => world.spawn(Likes({ most: a })), 'dead-entity', /Likes.most/)
})

test('parentsFirst puts ancestors ahead, even through one that does not match', () => {
  const world = createWorld()
  const [leaf, loner, root] = world.spawnMany(3, A)
  world.add(leaf, ChildOf({ parent: world.spawn(ChildOf({ parent: root })) }))
  expect([...world.query(A).parentsFirst()]).toEqual([root, leaf, loner])
})

test.each(['chain', 'fan'])('a %s of 100,000 cascades and leaves nothing behind', (shape) => {
  const world = createWorld({ capacity: 100_001 })
  let removed = 0
  world.onRemove(ChildOf, () => removed++)
  const root = world.spawn()
  for (let i = 0, last = root; i < 100_000; i++) last = world.spawn(ChildOf({ parent: shape === 'fan' ? root : last }))
  expect([...world.query().parentsFirst()].length).toBe(100_001)
  world.despawn(root)
  expect([removed, world.query().count, world.query(ChildOf).count]).toEqual([100_000, 0, 0])
  expect(world.spawnMany(100_001).flatMap((e) => world.related(e, ChildOf))).toEqual([])
})
