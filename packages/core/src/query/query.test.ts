import { expect, test } from 'vitest'
import { A, B, C, expectError, Health, inSystem } from '../../test/kit'
import { anyOf, component, createWorld, entity, not, relation } from '..'

test('all, not and anyOf', () => {
  const world = createWorld()
  const [a, b, none] = [world.spawn(A), world.spawn(B), world.spawn()]
  expect([...world.query(anyOf(A, B, C))]).toEqual([a, b])
  expect([...world.query(not(A))]).toEqual([b, none])
  expect([...world.query(not(A, B))]).toEqual([none])
  expect([...world.query(anyOf(A, C), anyOf(B, C))]).toEqual([])
  expect(world.query().count).toBe(3)
  expect([world.query(A).has(a), world.query(A).has(b)]).toEqual([true, false])
  expect(world.query(A, not(C), B)).toBe(world.query(B, A, not(C)))
  expectError(() => anyOf(), 'invalid-argument', /at least one/)
  expectError(() => world.query(not(not(A))), 'invalid-argument', /component/)
})

test("a query's has heeds every term, however many", () => {
  const world = createWorld()
  const types = [A, B, C, Health]
  const all = Array.from({ length: 16 }, (_, bits) => world.spawn(...types.filter((_, i) => bits & (1 << i))))
  const lists = [[A, not(B)], [A, B, not(C)], types, [A, B, C, not(Health)], [A, anyOf(B, C)]]
  const matching = (terms) => all.flatMap((e, bits) => (world.query(...terms).has(e) ? bits : []))
  expect(lists.map(matching)).toEqual([[1, 5, 9, 13], [3, 11], [15], [7], [3, 5, 7, 11, 13, 15]])
})

test('more components than one bitECS mask holds', () => {
  const many = Array.from({ length: 100 }, (_, i) => component(`T${i}`))
  const world = createWorld({ capacity: 4 })
  const e = world.spawn(...many)
  expect([...world.query(...many)]).toEqual([e])
  world.despawn(e)
  world.spawn()
  expect(world.query(anyOf(...many)).count).toBe(0)
})

test('ranges are whole across word and block boundaries', () => {
  const world = createWorld({ capacity: 4095 })
  const all = world.spawnMany(4095, A)
  for (const slot of [31, 32, 64, 1023, ...Array.from({ length: 1024 }, (_, i) => 2048 + i)])
    world.remove(all[slot - 1], A)
  expect([...world.query(A).ranges()]).toEqual([1, 31, 33, 64, 65, 1023, 1024, 2048, 3072, 4096])
})

test('slots agree with has for any number of terms, as runs of entities come and go between ticks', () => {
  const tags = [A, B, C, component('D')]
  const world = createWorld({ capacity: 2100, seed: 3 })
  const all = world.spawnMany(2100, A, B)
  const conditions = [0, 1, 2, 3, 4].flatMap((total) =>
    Array.from({ length: total + 1 }, (_, n) => [tags.slice(0, n), tags.slice(n, total)]),
  )
  for (let round = 0; round < 40; round++) {
    const [from, length] = [world.random.integer(0, 2099), world.random.pick([1, 31, 32, 33, 64, 700])]
    const [change, tag] = [world.random.pick(['add', 'remove']), world.random.pick(tags)]
    for (const e of all.slice(from, from + length)) world[change](e, tag)
    inSystem(world, () => {
      for (const [wanted, unwanted] of conditions) {
        const matches = (e) => wanted.every((t) => world.has(e, t)) && !unwanted.some((t) => world.has(e, t))
        const slots = world.query(...wanted, ...unwanted.map((t) => not(t))).slots()
        expect(slots.join()).toBe(all.filter(matches).map(world.slotOf, world).join())
      }
    })
  }
})

const places = { 'in a system': inSystem, 'outside systems': (_, body) => body() }

for (const [where, run] of Object.entries(places)) {
  test(`despawning each of six, while other loops run, visits six ${where}`, () => {
    const world = createWorld()
    const six = world.spawnMany(6, A, B)
    const visited = []
    run(world, () => {
      for (const e of world.query(A)) {
        visited.push(e)
        world.despawn(e)
        expect([...world.query(B), ...world.query(A)].length).toBe(2 * (6 - visited.length))
      }
    })
    expect(visited).toEqual(six)
  })

  test(`for…of skips those that left and takes no newcomer ${where}`, () => {
    const world = createWorld()
    const [first, despawned, stripped, returned, last] = world.spawnMany(5, A)
    const visited = []
    run(world, () => {
      for (const e of world.query(A)) {
        visited.push(e)
        if (e !== first) continue
        world.despawn(despawned)
        world.spawn(A)
        world.remove(stripped, A)
        world.remove(returned, A)
        world.add(returned, A)
      }
    })
    expect(visited).toEqual([first, returned, last])
  })

  test(`slots and ranges in use are not overwritten ${where}`, () => {
    const world = createWorld()
    const [first] = world.spawnMany(4, A)
    const query = world.query(A)
    inSystem(world, () => [query.slots(), query.ranges()])
    run(world, () => {
      const [slots, ranges] = [query.slots(), query.ranges()]
      world.despawn(first)
      expect([[...query.slots()], [...query.ranges()]]).toEqual([
        [2, 3, 4],
        [2, 5],
      ])
      expect([[...slots], [...ranges]]).toEqual([
        [1, 2, 3, 4],
        [1, 5],
      ])
    })
  })
}

test('a list taken outside systems survives steps', () => {
  const world = createWorld()
  const [first] = world.spawnMany(3, A)
  const slots = world.query(A).slots()
  inSystem(world, () => world.query(A).slots())
  inSystem(world, () => {
    world.despawn(first)
    world.query(A).slots()
  })
  expect([...slots]).toEqual([1, 2, 3])
})

test('an unchanged query hands out the same arrays', () => {
  const world = createWorld()
  world.spawn(A)
  const query = world.query(A)
  const [slots, ranges] = [query.slots(), query.ranges()]
  world.spawn(B)
  expect(query.slots()).toBe(slots)
  expect(query.ranges()).toBe(ranges)
})

test('first gives the lowest match, and tryGet gives undefined where get would throw', () => {
  const world = createWorld()
  const all = world.spawnMany(2100)
  expect([world.query(Health).first(), world.tryGet(all[0], Health), world.tryGet(undefined, Health)]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
  for (const i of [2090, 2050]) world.add(all[i], Health)
  expect([world.query(Health).first(), world.tryGet(all[2050], Health)]).toEqual([all[2050], { hp: 100, max: 100 }])
  world.despawn(all[2050])
  expect([world.query(Health).first(), world.tryGet(all[2050], Health)]).toEqual([all[2090], undefined])
})

test('relatedTo gives the matches that point at a target, by field or by link', () => {
  const [Tows, Likes] = [component('Tows', { front: entity, back: entity }), relation('Likes')]
  const world = createWorld()
  const boat = world.spawn()
  const [a, , c] = [
    world.spawn(A, Tows({ front: boat })),
    world.spawn(Tows({ front: boat })),
    world.spawn(A, Tows({ back: boat })),
  ]
  for (const source of [c, boat, a]) world.relation(Likes).link(source, boat)
  const query = world.query(A)
  expect([query.relatedTo(boat, Tows), query.relatedTo(boat, Tows, 'back'), query.relatedTo(boat, Likes)]).toEqual([
    [a, c],
    [c],
    [c, a],
  ])
  expectError(() => query.relatedTo(boat, Health), 'invalid-argument', /relatedTo needs an entity field/)
})

test('parentsFirst follows any entity field, and visits a ring once', () => {
  const Tows = component('Tows', { front: entity, back: entity })
  const world = createWorld()
  const [a, b, c] = world.spawnMany(3, Tows)
  world.set(a, Tows, { front: c, back: b })
  world.set(b, Tows, { back: a })
  const query = world.query(Tows)
  expect([[...query.parentsFirst(Tows, 'front')], [...query.parentsFirst(Tows, 'back')]]).toEqual([
    [c, a, b],
    [b, a, c],
  ])
  expectError(() => query.parentsFirst(Tows), 'invalid-argument', /which to follow/)
})

test('toArray is the same frozen array until the matches differ', () => {
  const world = createWorld()
  const [a, query] = [world.spawn(A), world.query(A)]
  const array = query.toArray()
  world.despawn(world.spawn(A))
  expect([query.toArray() === array, Object.isFrozen(array), array]).toEqual([true, true, [a]])
  world.despawn(a)
  const heir = world.spawn(A)
  expect(query.toArray()).toEqual([heir])
})
