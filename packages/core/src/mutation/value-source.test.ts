import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { expectError, inSystem, Position } from '../../test/kit'
import {
  array,
  bool,
  ChildOf,
  component,
  createWorld,
  entity,
  f32,
  i8,
  NO_ENTITY,
  object,
  oneOf,
  string,
  system,
  u32,
  vec2,
} from '..'

const Unit = component('Unit', { x: f32, level: i8, coins: u32, awake: bool, name: string })
const Aim = component('Aim', { at: entity, x: f32 })

const value = fc.constantFrom(0, -0, 1, -1, 0.1, 200, 2 ** 32, Number.NaN, true, 'text', null, undefined)
const key = fc.constantFrom('x', 'level', 'coins', 'awake', 'name', 'at', 'misspelt')
const call = fc.record({
  type: fc.constantFrom(Unit, Aim),
  pick: fc.nat(3),
  values: fc.oneof({ weight: 9, arbitrary: fc.dictionary(key, value, { maxKeys: 2 }) }, value),
  sideEffect: fc.constantFrom('none', 'none', 'none', 'remove', 'throw'),
})

function play(calls, generateCode) {
  const world = createWorld({ capacity: 8, generateCode })
  const [both, bare, dead] = [world.spawn(Unit, Aim), world.spawn(), world.spawn(Unit)]
  world.despawn(dead)
  for (let i = 0; i < 600; i++) for (const type of [Unit, Aim]) world.get(both, type)
  const log = []
  world.addSystem(
    system('watch', () => {
      const changed = world.changed(Unit)
      return () => log.push(changed.count)
    }),
  )
  for (const { type, pick, values, sideEffect } of calls) {
    const target = [both, both, bare, dead][pick]
    const withGetter = {
      ...values,
      get x() {
        if (sideEffect === 'throw') throw new Error('No x.')
        world.remove(target, type)
        return 7
      },
    }
    try {
      world.set(target, type, sideEffect === 'none' ? values : withGetter)
      log.push(world.get(target, type))
    } catch (error) {
      log.push(error.message)
    }
    world.step(10)
    log.push(world.hash())
    if (!world.has(both, type)) world.add(both, type)
  }
  return log
}

test('get and set do and refuse the same once they are generated', () => {
  const property = fc.property(fc.array(call, { minLength: 10, maxLength: 30 }), (calls) => {
    expect(play(calls, true)).toEqual(play(calls, false))
  })
  fc.assert(property, { seed: 25, numRuns: 60 })
})

test('set checks and indexes entity fields the same once it is generated', () => {
  const Guard = component('Guard', { x: f32, of: entity, rivals: array(entity, 2) })
  const play = (calls, generateCode) => {
    const world = createWorld({ capacity: 8, generateCode })
    const [dead, ...units] = world.spawnMany(5, Guard, ChildOf)
    for (let i = 0; i < 600; i++) for (const type of [Guard, ChildOf]) world.get(dead, type)
    world.despawn(dead)
    const targets = [...units, NO_ENTITY, dead, 'nobody']
    return calls.map(([unit, isParent, ...picks], x) => {
      const [of, ...rivals] = picks.map((pick) => targets[pick])
      let refusal = ''
      try {
        if (isParent) world.set(units[unit], ChildOf, { parent: of })
        else world.set(units[unit], Guard, { x, of, rivals })
      } catch (error) {
        refusal = error.message
      }
      return [refusal, world.hash(), units.map((it) => [world.related(it, Guard), world.related(it, ChildOf)])]
    })
  }
  const call = fc.tuple(fc.nat(3), fc.boolean(), fc.nat(6), fc.nat(5), fc.nat(5))
  const property = fc.property(fc.array(call, { minLength: 15 }), (calls) => {
    expect(play(calls, true)).toEqual(play(calls, false))
  })
  fc.assert(property, { seed: 25, numRuns: 40 })
})

const SHIP = {
  x: f32(2),
  at: vec2({ x: 3, y: 4 }),
  level: i8,
  guns: array(i8, 2),
  mode: oneOf('on', 'off'),
  foe: entity,
  name: string('new'),
  mesh: object(),
}

function busy(type) {
  const world = createWorld({ capacity: 1 })
  const holder = world.spawn(type)
  for (let i = 0; i < 600; i++) world.get(holder, type)
  return type
}

test('a component that is called with values does and refuses the same once it is busy', () => {
  class Vector {
    x = 5
    y = 6
    isVector = true
  }
  const vectors = [{ x: 1, y: 0.5 }, { y: 1, x: -0 }, { x: 1 }, { x: 1, y: 2, z: 3 }, { x: '1', y: 2 }, new Vector()]
  const anything = fc.oneof(
    value,
    fc.constantFrom('off', [1, 2], [1], [1, 200], Object.assign([], vectors[0]), ...vectors),
  )
  const good = { x: 0.1, at: vectors[0], level: -3, guns: [1, 2], mode: 'off', foe: NO_ENTITY, name: '', mesh: 7 }
  const entry = fc.oneof(
    { weight: 2, arbitrary: fc.constantFrom(...Object.entries(good)) },
    fc.tuple(fc.constantFrom('at', 'at', 'misspelt', ...Object.keys(SHIP)), anything),
  )
  const values = fc.oneof({ weight: 9, arbitrary: fc.array(entry, { maxLength: 3 }).map(Object.fromEntries) }, value)
  const outcome = (type, first, second) => {
    const world = createWorld({ capacity: 1 })
    try {
      return world.get(world.spawn(type(first), type(second)), type)
    } catch (error) {
      return error.message
    }
  }
  const [Busy, Idle] = [busy(component('Ship', SHIP)), component('Ship', SHIP)]
  const property = fc.property(values, values, (first, second) => {
    expect(outcome(Busy, first, second)).toEqual(outcome(Idle, first, second))
  })
  fc.assert(property, { seed: 25, numRuns: 1500 })
})

test('a busy component keeps its own defaults, beside another of its name', () => {
  const [Old, New] = [1, 2].map((hp) => busy(component('Health', { hp: i8(hp), max: i8 })))
  const world = createWorld()
  expect([Old, New].map((type) => world.get(world.spawn(type({ max: 9 })), type).hp)).toEqual([1, 2])
})

test('a busy component may be frozen, with all that it holds', () => {
  const Frozen = component('Frozen', { x: f32 })
  for (const held of [Frozen, ...Object.values(Frozen)]) Object.freeze(held)
  const world = createWorld()
  expect(world.get(world.spawn(busy(Frozen)({ x: 3 })), Frozen)).toEqual({ x: 3 })
})

test('a busy component of 40 fields overrides only those that it names', () => {
  const Wide = busy(component('Wide', Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`f${i}`, i8]))))
  const world = createWorld()
  expect(world.get(world.spawn(Wide({ f1: 1 }), Wide({ f33: 2 })), Wide)).toMatchObject({ f1: 1, f33: 2 })
})

test.each([0, 600])('values that are only getters of a class are refused, after %i calls', (calls) => {
  class Point {
    get x() {
      return 3
    }
  }
  class NoChange {}
  const world = createWorld()
  const unit = world.spawn(Unit)
  for (let i = 0; i < calls; i++) world.get(unit, Unit)
  expectError(() => world.set(unit, Unit, new Point()), 'invalid-argument', /values of Unit must be an object literal/)
  expectError(() => Unit(new Point()), 'invalid-argument', /values of Unit must be an object literal/)
  for (const nothing of [{}, new NoChange()]) world.set(unit, Unit, nothing)
  expect(world.get(unit, Unit).x).toBe(0)
})

test('each compiles a loop once, however many systems there are', () => {
  const world = createWorld({ capacity: 1 })
  world.spawn(Position)
  for (let i = 0; i < 1100; i++) {
    const callback = new Function('p', `p.x++ // ${i}`)
    world.addSystem(system(`s${i}`, () => () => world.query(Position).each(callback)))
  }
  world.step(10)
  const construct = vi.fn(Reflect.construct)
  vi.stubGlobal('Function', new Proxy(Function, { construct }))
  world.step(10)
  vi.unstubAllGlobals()
  expect(construct.mock.calls.length).toBe(0)
  expect(world.get(world.query(Position).first(), Position).x).toBe(2200)
})

test('a stack, and so a profile, names the system that a loop runs in', () => {
  const world = createWorld()
  world.spawn(Position)
  let stack = ''
  inSystem(world, () => world.query(Position).each(() => (stack = new Error().stack)))
  expect(stack).toContain('each_in_once')
})

test('past eight systems with one callback and one query, the rest share a loop', () => {
  const world = createWorld()
  world.spawn(Position)
  const loops = []
  const note = () => loops.push(/each_in_(\w+)/.exec(new Error().stack)[1])
  for (let i = 0; i < 10; i++) world.addSystem(system(`s${i}`, () => () => world.query(Position).each(note)))
  world.step(10)
  expect(loops.slice(7)).toEqual(['s7', 'many_systems', 'many_systems'])
})

test('a component with more columns than a function can have parameters still works', () => {
  const Huge = component('Huge', Object.fromEntries(Array.from({ length: 1030 }, (_, i) => [`f${i}`, array(i8, 64)])))
  const world = createWorld({ capacity: 1 })
  const huge = world.spawn(Huge)
  world.query(Huge).each((record) => (record.f1029[63] = 7))
  expect(world.get(huge, Huge).f1029[63]).toBe(7)
})
