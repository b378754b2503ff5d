import { expect, test } from 'vitest'
import { A, B, C, expectError, expectRefusal, Health, inSystem, Position } from '../../test/kit'
import { ChildOf, createWorld, event, system } from '..'

test('an add hook sees all of the call, and a remove hook can still read', () => {
  const world = createWorld()
  const log = []
  const cancel = world.onAdd(Position, (e) => log.push(['add', world.get(e, Health).hp]))
  world.onRemove(Health, (e) => log.push(['remove', world.get(e, Health).hp, world.has(e, Position)]))
  const [one, two] = world.spawnMany(2, Position, Health({ hp: 3 }))
  world.add(one, Position)
  world.remove(one, Health)
  world.despawn(two)
  cancel()
  world.spawn(Position)
  expect(log).toEqual([
    ['add', 3],
    ['add', 3],
    ['remove', 3, true],
    ['remove', 3, true],
  ])
})

test("in a cascade, a child's hook can read its parent", () => {
  const world = createWorld()
  const parent = world.spawn(Health({ hp: 9 }))
  world.spawn(ChildOf({ parent }))
  const seen = []
  world.onRemove(ChildOf, (e) => seen.push(world.get(world.get(e, ChildOf).parent, Health).hp))
  world.despawn(parent)
  expect(seen).toEqual([9])
})

test.each(['remove', 'despawn'])('each remove hook runs once on %s, whatever the hooks do', (how) => {
  const world = createWorld()
  const log = []
  for (const name of ['first', 'second']) {
    world.onRemove(A, (e) => {
      log.push(name)
      world.remove(e, A)
      world.despawn(e)
    })
  }
  const e = world.spawn(A)
  world[how](e, A)
  expect([log, world.isAlive(e)]).toEqual([['first', 'second'], false])
})

test('an add hook is skipped for an entity that an earlier hook despawned, and its remove hook still runs', () => {
  const world = createWorld()
  const [added, removed] = [[], []]
  world.onAdd(A, (e) => {
    added.push(e)
    for (const other of [...world.query(A)]) if (other !== e) world.despawn(other)
  })
  world.onRemove(A, (e) => removed.push(e))
  const [first, second] = world.spawnMany(2, A)
  expect([added, removed]).toEqual([[first], [second]])
})

test('nothing new can attach to an entity that is being despawned', () => {
  const world = createWorld()
  world.onRemove(A, (parent) => {
    expectError(() => world.add(parent, B), 'dead-entity', /being despawned/)
    expectError(() => world.spawn(ChildOf({ parent })), 'dead-entity', /ChildOf.parent/)
  })
  world.despawn(world.spawn(A))
  expect(world.query().count).toBe(0)
})

test('a hook that throws does not stop the change or the other hooks', () => {
  const world = createWorld()
  const problem = new Error('oops')
  world.onRemove(A, () => {
    throw problem
  })
  const parent = world.spawn(A)
  expect(expectError(() => world.despawn(world.spawn(A)), 'hook-failed', /remove hook of "A".*oops/).cause).toBe(
    problem,
  )
  world.spawn(A, ChildOf({ parent }))
  expect(expectError(() => world.despawn(parent), 'hook-failed', /oops/).cause.errors).toEqual([problem, problem])
  expect(world.query().count).toBe(0)
})

test.each([false, true])('a runaway cascade is undone whole, even if a hook catches it (in a system: %s)', (within) => {
  const Ping = event('Ping')
  const make = () => {
    const world = createWorld()
    world.addSystem(
      system('watch', () => {
        world.reader(Ping)
        world.entered(Health)
        world.changed(Health)
        return () => {}
      }),
    )
    const parent = world.spawn(Health)
    const victims = world.spawnMany(300, Health({ hp: 4 }), ChildOf({ parent }))
    world.despawn(victims[7])
    world.step(10)
    world.onAdd(C, () => {
      world.set(parent, Health, { hp: world.random.integer(0, 99) })
      world.despawn(victims.pop())
      world.emit(Ping)
      try {
        world.spawn(C, Health)
      } catch {}
    })
    return world
  }
  const [world, untouched] = [make(), make()]
  const attempt = () => expectError(() => world.spawn(C), 'runaway-hooks', /add hook of "C".*undone/)
  if (within) {
    inSystem(world, attempt)
    untouched.step(10)
  } else attempt()
  expect(world.hash()).toBe(untouched.hash())
  expect(world.related(world.entityAt(1), ChildOf).length).toBe(299)
  expect(world.spawn()).toBe(untouched.spawn())
})

test('a hook cannot step, snapshot or restore', () => {
  const world = createWorld()
  const snapshot = world.snapshot()
  const codes = []
  world.onAdd(A, () => {
    codes.push(expectError(() => world.step(10), 'nested-step', /a hook/).code)
    codes.push(expectError(() => world.restore(snapshot), 'world-busy', /world.restore/).code)
    codes.push(expectError(() => world.hash(), 'world-busy', /world.hash/).code)
  })
  world.spawn(A)
  expect(codes.length).toBe(3)
  expectRefusal(world, () => world.onAdd(A, 5), 'invalid-argument', /hook/)
})
