import { describe, expect, test } from 'vitest'
import { A, expectError, expectRefusal, Health, inSystem, Position, Velocity } from '../../test/kit'
import {
  bool,
  component,
  createWorld,
  entity,
  f32,
  f64,
  i8,
  i16,
  i32,
  NO_ENTITY,
  object,
  prefab,
  resource,
  string,
  u8,
  u16,
  u32,
} from '..'

describe('fields', () => {
  const All = component('All', { i8, u8, i16, u16, i32, u32, f32, f64, bool, string, entity, object: object() })

  test('start at zero, and keep their extremes', () => {
    const world = createWorld()
    const first = world.spawn(All)
    expect(world.get(first, All)).toEqual({
      i8: 0,
      u8: 0,
      i16: 0,
      u16: 0,
      i32: 0,
      u32: 0,
      f32: 0,
      f64: 0,
      bool: false,
      string: '',
      entity: NO_ENTITY,
      object: undefined,
    })
    const values = {
      i8: -128,
      u8: 255,
      i16: -32768,
      u16: 65535,
      i32: -(2 ** 31),
      u32: 2 ** 32 - 1,
      f32: 0.5,
      f64: -0,
      bool: true,
      string: 'é',
      entity: first,
      object: { a: 1 },
    }
    expect(world.get(world.spawn(All(values)), All)).toEqual(values)
    world.set(first, All, values)
    expect(world.get(first, All)).toEqual(values)
    expect(world.columns(All).u16).toBeInstanceOf(Uint16Array)
  })

  test.each([
    ['i8', 128],
    ['i8', -129],
    ['u8', 256],
    ['u8', -1],
    ['i16', 32768],
    ['u16', 65536],
    ['i32', 2 ** 31],
    ['i32', 1.5],
    ['i32', Number.NaN],
    ['u32', 2 ** 32],
    ['f32', '5'],
    ['f32', undefined],
    ['f64', null],
    ['f64', 1n],
    ['bool', 1],
    ['string', 5],
    ['entity', {}],
  ])('%s refuses %s, and writes no other field of that call', (field, value) => {
    const world = createWorld()
    const e = world.spawn(All)
    const values = { object: 'written', [field]: value }
    expectError(() => world.set(e, All, values), 'invalid-value', `All.${field}`)
    expectError(() => world.spawn(All(values)), 'invalid-value', `All.${field}`)
    expect(world.get(e, All).object).toBeUndefined()
  })

  test('an unknown field is named, with the likely one', () => {
    const world = createWorld()
    const e = world.spawn(Health)
    expectRefusal(world, () => world.set(e, Health, { hp: 1, mxa: 2 }), 'unknown-field', /"mxa".*Did you mean "max"/)
    expectError(() => A({ x: 1 }), 'unknown-field', /is a tag/)
    expectError(() => Health({ toString: 1 }), 'unknown-field', /toString/)
  })

  test('names that bitECS or functions use work like any other', () => {
    const Odd = component('Odd', {
      data: i32,
      component: i32,
      name: string,
      length: i32,
      layout: i32,
      constructor: i32,
    })
    const world = createWorld()
    const values = { data: 1, component: 2, name: 'n', length: 4, layout: 5, constructor: 6 }
    const e = world.spawn(Odd(values))
    expect(world.bitecs).toBeDefined()
    expect(world.get(world.spawn(Odd(values)), Odd)).toEqual(values)
    world.restore(world.snapshot())
    expect(world.get(e, Odd)).toEqual(values)
    expect(Odd.name).toBe('Odd')
  })

  test('each entity gets a default object of its own', () => {
    const Bag = component('Bag', { items: object(() => []) })
    const world = createWorld()
    const [a, b] = world.spawnMany(2, prefab('Carrier', Bag))
    world.get(a, Bag).items.push(1)
    expect(world.get(b, Bag).items).toEqual([])
  })

  test('a removed object stays readable until the system returns, and is then let go', () => {
    const Thing = component('Thing', { it: object() })
    const world = createWorld()
    const e = world.spawn(Thing({ it: 'kept' }))
    const slot = world.slotOf(e)
    inSystem(world, () => {
      world.despawn(e)
      expect(world.columns(Thing).it[slot]).toBe('kept')
    })
    expect(world.columns(Thing).it[slot]).toBeUndefined()
  })

  test.each([
    [() => component(''), 'invalid-argument', /name of a component/],
    [() => component('X', { x: 0 }), 'invalid-argument', /X.x must be a field type/],
    [() => component('X', { x: object }), 'invalid-argument', /X.x must be a field type/],
    [() => component('X', { x: u8(300) }), 'invalid-value', /0 to 255, not 300/],
    [() => component('X', {}, { transeint: true }), 'invalid-argument', /Did you mean "transient"/],
    [() => entity({ onTargetDespawn: 'destroy' }), 'invalid-argument', /onTargetDespawn/],
    [() => object({ codec: {} }), 'invalid-argument', /codec.encode/],
    [() => Position(5), 'invalid-argument', /values of Position/],
    [() => prefab('P', undefined), 'invalid-argument', /prefab "P"/],
    [() => resource('R', 5), 'invalid-argument', /resource "R"/],
  ])('bad definition %#', (define, code, message) => {
    expectError(define, code, message)
  })
})

describe('parts', () => {
  test('add writes every field, even of a component that is there', () => {
    const world = createWorld()
    const e = world.spawn(Health({ hp: 1, max: 2 }))
    world.add(e, Health({ max: 3 }))
    expect(world.get(e, Health)).toEqual({ hp: 100, max: 3 })
  })

  test('later parts override earlier ones field by field, through nested prefabs', () => {
    const Orc = prefab('Orc', Position({ x: 1 }), Health({ hp: 30, max: 30 }))
    const Chief = prefab('Chief', Orc, A, Health({ max: 90 }))
    const world = createWorld()
    const chief = world.spawn(Chief, Position({ y: 2 }), Health)
    expect([world.get(chief, Position), world.get(chief, Health), world.has(chief, A)]).toEqual([
      { x: 1, y: 2 },
      { hp: 30, max: 90 },
      true,
    ])
    expect(world.get(world.spawn(Health({ hp: 5 }), Chief), Health)).toEqual({ hp: 30, max: 90 })
    expect(world.get(world.spawn(Orc), Health)).toEqual({ hp: 30, max: 30 })
    expect(world.get(world.spawn(Position({ x: 1 }), Position({ y: 2 })), Position)).toEqual({ x: 1, y: 2 })
  })

  test('one bad part refuses the whole call', () => {
    const world = createWorld()
    const e = world.spawn(Position)
    const Twin = component('Position', { z: f32 })
    expectRefusal(world, () => world.spawn(Velocity, { x: 1 }), 'invalid-argument', /A part must be/)
    expectRefusal(world, () => world.add(e, Velocity, Twin), 'duplicate-name', /"Position"/)
    expectRefusal(world, () => world.remove(e, Position, Velocity({ x: 1 })), 'invalid-argument', /without values/)
  })
})

test('a resource is one value for each world, behind a lasting handle', () => {
  const Score = resource('Score', () => ({ points: 0 }))
  const [one, two] = [createWorld(), createWorld()]
  one.resource(Score).value.points = 5
  expect([one.resource(Score).value, two.resource(Score).value]).toEqual([{ points: 5 }, { points: 0 }])
  expect(one.resource(Score)).toBe(one.resource(Score))
  expectError(() => one.resource(resource('Score', () => 0, { transient: true })), 'duplicate-name', /Score/)
})
