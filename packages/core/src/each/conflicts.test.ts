import { describe, expect, test, vi } from 'vitest'
import { A, expectError, Health, Position } from '../../test/kit'
import { array, component, createWorld, entity, NO_ENTITY, optional, read, system } from '..'
import { Visit } from './visit'

const OTHERS = {
  set: (world, e) => world.set(e, Health, { hp: 50 }),
  add: (world, e) => world.add(e, Health({ hp: 50 })),
  addAll: (world) => world.query(Health).addAll(Health({ hp: 50 })),
  'a nested each': (world) => world.query(Health).each((health) => (health.hp = 50)),
  'a column': (world, e) => (world.columns(Health).hp[world.slotOf(e)] = 50),
  'a hook'(world, e) {
    world.onAdd(A, () => world.set(e, Health, { hp: 50 }))
    world.add(e, A)
  },
}

describe.each([true, false])('with generateCode: %s', (generateCode) => {
  /** Runs `body` for the last of three entities, which the loop for the first does not reach. */
  function visitLast(body) {
    const world = createWorld({ generateCode })
    const last = world.spawnMany(3, Health).at(-1)
    return {
      run: () => world.query(Health).each((health, e) => e === last && body(world, health, e)),
      values: () => world.get(last, Health),
    }
  }

  test.each(Object.keys(OTHERS))('a field that the record and %s both change is refused', (other) => {
    const { run, values } = visitLast((world, health, e) => {
      health.hp++
      health.max++
      OTHERS[other](world, e)
    })
    expectError(run, 'write-conflict', /Health.hp of entity 16777219/)
    expect(values()).toEqual({ hp: 50, max: 100 })
  })

  test.each(Object.keys(OTHERS))('when the record and %s change different fields, both count', (other) => {
    const { run, values } = visitLast((world, health, e) => {
      OTHERS[other](world, e)
      health.max += world.get(e, Health).hp
    })
    run()
    expect(values()).toEqual({ hp: 50, max: 150 })
  })

  test('two equal changes clash too, since one of them would be lost', () => {
    const { run } = visitLast((world, health, e) => {
      health.hp -= 50
      OTHERS.set(world, e)
    })
    expectError(run, 'write-conflict', /Health.hp/)
  })

  test('two writable records of one component are refused', () => {
    const world = createWorld({ generateCode })
    const hero = world.spawn(Health({ hp: 5 }))
    const steal = (thief, victim) => void [thief.hp++, victim.hp--]
    for (const term of [Health, optional(Health)])
      expectError(() => world.query(Health, term).each(steal), 'invalid-argument', /Health twice/)
    world.query(Health, Health).each((health) => health.hp++)
    world.query(Health, read(Health)).each((health, before) => (health.hp += before.hp))
    expect(world.get(hero, Health).hp).toBe(12)
  })

  describe('an entity field', () => {
    const Hunter = component('Hunter', { prey: entity, next: array(entity, 2) })

    function hunt() {
      const world = createWorld({ generateCode })
      const [deer, hare] = world.spawnMany(2)
      const wolf = world.spawn(Hunter({ prey: deer, next: [deer, hare] }))
      return { world, hare, wolf }
    }

    test('may be given another target, or none, by the callback that despawned its target', () => {
      const { world, hare, wolf } = hunt()
      world.query(Hunter).each((hunter) => {
        world.despawn(hunter.prey)
        hunter.prey = NO_ENTITY
        hunter.next = [hare, NO_ENTITY]
      })
      expect(world.get(wolf, Hunter)).toEqual({ prey: NO_ENTITY, next: [hare, NO_ENTITY] })
      world.despawn(hare)
      expect(world.get(wolf, Hunter).next).toEqual([NO_ENTITY, NO_ENTITY])
    })

    test('clashes with a set that cleared it', () => {
      const { world, hare, wolf } = hunt()
      const run = () =>
        world.query(Hunter).each((hunter) => {
          world.set(wolf, Hunter, { prey: NO_ENTITY })
          hunter.prey = hare
        })
      expectError(run, 'write-conflict', /Hunter.prey/)
    })
  })
})

describe.each([true, false])('floats, with generateCode: %s', (generateCode) => {
  test('a set of one axis is kept when the record changes the other', () => {
    const world = createWorld({ generateCode })
    const all = world.spawnMany(5, Position)
    world.query(Position).each((position, e) => {
      position.x = 1
      if (e === all[3]) world.set(e, Position, { y: 2 })
    })
    expect(all.map((e) => world.get(e, Position).y)).toEqual([0, 0, 0, 2, 0])
  })

  test.each(['before', 'during'])('so is a write to a column that was lent for reading, %s the loop', (when) => {
    const world = createWorld({ generateCode })
    const all = world.spawnMany(3, Position)
    if (when === 'before') world.columns(read(Position))
    world.query(Position).each((position, e) => {
      position.x = 1
      world.columns(read(Position)).y[world.slotOf(e)] = 2
    })
    expect(all.map((e) => world.get(e, Position))).toEqual(all.map(() => ({ x: 1, y: 2 })))
  })

  test('a tracker that comes in the middle of a loop sees just what the rest of it changes', () => {
    const world = createWorld({ generateCode })
    const all = world.spawnMany(6, Position)
    let seen = []
    const watch = system('watch', () => {
      const changed = world.changed(Position)
      return () => (seen = [...changed])
    })
    world.query(Position).each((position, e) => {
      if (e === all[2]) {
        world.addSystem(watch)
        world.step(10)
      } else if (e !== all[4]) position.x = 1
    })
    world.step(10)
    expect(seen).toEqual([all[3], all[5]])
  })
})

// V8 compiles a loop's columns in only while the loop has been made once.
test('a loop is not made anew for a tracker, or lent columns, of a component that it does not write', () => {
  const world = createWorld()
  world.spawn(Position, Health)
  const begin = vi.spyOn(Visit.prototype, 'begin')
  const run = () => world.query(Position, read(Health)).each((position, health) => (position.x = health.hp))
  run()
  world.addSystem(system('watch', () => world.changed(Health) && (() => {})))
  world.columns(read(Health))
  run()
  const [first, second] = begin.mock.contexts
  begin.mockRestore()
  expect(second).toBeInstanceOf(Visit)
  expect(second).toBe(first)
})
