import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { expectError, inSystem, Position } from '../../test/kit'
import { array, bool, component, createWorld, entity, f32, i8, not, optional, read, string, system, u32 } from '..'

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

test('a query that is asked for again is the same object, and terms that differ give another', () => {
  const world = createWorld()
  const ask = () =>
    [[Unit], [read(Unit)], [not(Unit)], [optional(Unit)], [Unit, Aim], [Aim, Unit]].map((terms) =>
      world.query(...terms),
    )
  const first = ask()
  expect(new Set(first).size).toBe(6)
  for (const [i, query] of ask().entries()) expect(query).toBe(first[i])
  world.query(component('Unit', Unit.schema))
  expectError(() => world.query(Unit, component('Unit', Unit.schema)), 'duplicate-name', /Unit/)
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
