import { expect, test } from 'vitest'
import { A, expectError, expectRefusal, Health, inSystem, Position } from '../../test/kit'
import { createWorld, NO_ENTITY } from '..'
import { readSnapshot, writeSnapshot } from '../format/snapshot-file'
import { Handle } from '../slots/entity'

test('a reused slot holds a new entity with default values', () => {
  const world = createWorld()
  const a = world.spawn(Health({ hp: 1 }), A)
  const slot = world.slotOf(a)
  world.despawn(a)
  const b = world.spawn(Health)
  expect([world.slotOf(b), world.entityAt(slot)]).toEqual([slot, b])
  expect([world.isAlive(a), world.isAlive(b), world.has(a, Health), world.has(b, A)]).toEqual([
    false,
    true,
    false,
    false,
  ])
  expect(world.get(b, Health).hp).toBe(100)

  const before = world.hash()
  world.despawn(a)
  world.remove(a, Health)
  world.remove(b, A)
  expect(world.hash()).toBe(before)
  for (const use of [
    () => world.get(a, Health),
    () => world.set(a, Health, {}),
    () => world.add(a, A),
    () => world.slotOf(a),
  ]) {
    expectRefusal(world, use, 'dead-entity', /not alive/)
  }
  expectRefusal(world, () => world.set(b, Position, { x: 1 }), 'missing-component', /no "Position"/)
})

test('slots and entities cannot be mixed up at run time either', () => {
  const world = createWorld()
  const e = world.spawn(Health)
  expectError(() => world.get(world.slotOf(e), Health), 'dead-entity', /looks like a slot/)
  for (const drop of [
    (it) => world.despawn(it),
    (it) => world.remove(it, Health),
    (it) => world.remove(it, A, Health),
  ]) {
    expectRefusal(world, () => drop(world.slotOf(e)), 'dead-entity', /looks like a slot/)
    expectRefusal(world, () => drop({ entity: e }), 'invalid-argument', /An entity/)
    expect(() => drop(NO_ENTITY)).not.toThrow()
  }
  expectError(() => world.entityAt(e), 'invalid-argument', /slot/)
  expectError(() => world.markChanged(e, Health), 'invalid-argument', /slot/)
  expectError(() => world.entityAt(2), 'dead-entity', /slot 2/)
  for (const odd of [NO_ENTITY, undefined, null, Number.NaN, -e, e + 0.5, String(e)])
    expect(world.isAlive(odd)).toBe(false)
})

test('a world holds exactly its capacity, and a bulk spawn is all or nothing', () => {
  const world = createWorld({ capacity: 1024 })
  world.spawnMany(1000, Health)
  expectRefusal(world, () => world.spawnMany(25, Health), 'world-full', /capacity \(1024\)/)
  const last = world.spawnMany(24, Health({ hp: 7 })).at(-1)
  expect(world.get(last, Health).hp).toBe(7)
  expectRefusal(world, () => world.spawn(), 'world-full', /capacity/)
  expect([...world.query(Health).ranges()]).toEqual([1, 1025])
})

test('a slot freed in a system is not reused until it returns', () => {
  const world = createWorld({ capacity: 3 })
  const [a, b] = world.spawnMany(2)
  inSystem(world, () => {
    world.despawn(a)
    expect(world.slotOf(world.spawn())).toBe(3)
    world.despawn(b)
    expectError(() => world.spawn(), 'world-full', /2 slots that this system freed/)
  })
  expect(
    world
      .spawnMany(2)
      .map((e) => world.slotOf(e))
      .sort(),
  ).toEqual([1, 2])
})

test('a slot that has used up its generations is retired, also through a snapshot', () => {
  const world = createWorld({ capacity: 2 })
  world.despawn(world.spawn())
  const worn = new Uint8Array(Int32Array.of(0, 1 - Handle.MaxGeneration).buffer)
  world.restore(writeSnapshot(readSnapshot(world.snapshot()).set('generations', worn)))
  const last = world.spawn(Health)
  expect([Number.isSafeInteger(last), world.slotOf(last)]).toEqual([true, 1])
  world.despawn(last)
  const copy = createWorld({ capacity: 2 })
  copy.restore(world.snapshot())
  for (const each of [world, copy]) {
    expect(each.slotOf(each.spawn())).toBe(2)
    expectError(() => each.spawn(), 'world-full', /capacity/)
  }
})

test('worlds share descriptors and no data, and dropped worlds are collected', async () => {
  const worlds = Array.from({ length: 100 }, () => createWorld({ capacity: 8 }))
  const spawned = worlds.map((world, hp) => world.spawn(Health({ hp })))
  expect(worlds.map((world, i) => world.get(spawned[i], Health).hp)).toEqual(worlds.map((_, i) => i))

  const columns = Array.from({ length: 1000 }, (_, i) => {
    const world = createWorld({ capacity: 1000 })
    if (i % 2) expect(world.bitecs).toBeDefined()
    world.spawn(Health)
    world.query(Health).slots()
    return new WeakRef(world.columns(Health).hp)
  })
  await new Promise((resolve) => setImmediate(resolve))
  gc()
  // The engine's inline caches may still hold the last few.
  expect(columns.filter((column) => column.deref()).length).toBeLessThan(10)
})

test.each([
  { capacity: 0 },
  { capacity: 1.5 },
  { capacity: 2 ** 24 },
  { seed: Number.NaN },
  { capcity: 5 },
  { components: A },
])('createWorld refuses %o', (options) => {
  expectError(() => createWorld(options), 'invalid-argument', Object.keys(options)[0])
})
