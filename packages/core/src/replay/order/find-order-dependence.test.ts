import { expect, test } from 'vitest'
import { component, createWorld, event, i32, plainData, resource, system } from '../..'
import { findOrderDependence } from '..'

const Cell = component('Cell', { a: i32(1), b: i32(1), c: i32(1) })

/** Each entry is a name, what the system does to the one entity's record, and its options. */
const gameOf =
  (...systems) =>
  () => {
    const world = createWorld()
    world.spawn(Cell)
    for (const [name, act, options] of systems) {
      const run = ({ tick }) => world.query(Cell).each((cell) => void act(cell, world, tick))
      world.addSystem(system(name, () => run, options))
    }
    return world
  }
const add = (cell) => (cell.a += 1)
const double = (cell) => (cell.a = (cell.a * 2) % 1000)
const find = (...systems) => findOrderDependence(gameOf(...systems), { ticks: 8 })

test('names the pair and the field, and not a bystander between them', () => {
  expect(find(['add', add], ['other', (cell) => cell.b++], ['double', double])).toEqual([
    { first: 'add', second: 'double', component: 'Cell', field: 'a' },
  ])
})

test('passes two writers of one field whose order makes no difference', () => {
  expect(find(['one', add], ['two', add])).toEqual([])
})

test.each([
  ['after', ['add', add], ['double', double, { after: 'add' }]],
  ['before', ['double', double], ['add', add, { before: 'double' }]],
  ['stages', ['add', add, { stage: 'preUpdate' }], ['double', double]],
  ['a third system', ['add', add], ['mid', () => {}, { after: 'add', before: 'double' }], ['double', double]],
])('passes an order that is declared through %s', (_, ...systems) => {
  expect(find(...systems)).toEqual([])
})

test('passes a difference that a later system wipes out', () => {
  expect(find(['add', add], ['double', double], ['reset', (cell) => (cell.a = 1), { stage: 'postUpdate' }])).toEqual([])
})

test('names the field where the difference starts, not one that it spreads to', () => {
  const spread = ['spread', (cell) => (cell.a = cell.c), { stage: 'postUpdate' }]
  expect(find(['write', (cell) => cell.b++], ['copy', (cell) => (cell.c = cell.b)], spread)).toMatchObject([
    { field: 'c' },
  ])
})

test('sees only the ticks that it plays', () => {
  const game = gameOf(['add', add], ['late', (cell, _, tick) => tick === 20 && double(cell)])
  expect(findOrderDependence(game, { ticks: 20 })).toEqual([])
  expect(findOrderDependence(game, { ticks: 21, newWorlds: false })).toHaveLength(1)
})

test('finds an event that would arrive a tick late, given the input that causes it', () => {
  const [Fire, Hit] = [event('Fire'), event('Hit')]
  function create() {
    const world = gameOf()()
    const on = (name, type, act) =>
      system(name, () => {
        const reader = world.reader(type)
        return () => reader.read().forEach(act)
      })
    world.addSystem(on('gun', Fire, () => world.emit(Hit)))
    world.addSystem(on('hurt', Hit, () => world.query(Cell).each(add)))
    return world
  }
  expect(findOrderDependence(create, { ticks: 5 })).toEqual([])
  expect(findOrderDependence(create, { ticks: 5, inputs: (world, tick) => tick === 3 && world.emit(Fire) })).toEqual([
    { first: 'gun', second: 'hurt', component: 'Cell', field: 'a' },
  ])
})

test('says what differs when it is no component', () => {
  const Score = resource('Score', () => ({ a: 1 }), { codec: plainData })
  const onScore = (act) => (_, world) => act(world.resource(Score).value)
  expect(find(['add', onScore(add)], ['double', onScore(double)])).toMatchObject([
    { component: undefined, field: 'resource Score.a' },
  ])
})

test('counts a throw in the other order', () => {
  const needsB = (cell, _, tick) => {
    if (cell.b !== tick + 2) throw new Error('too early')
  }
  expect(find(['write', (cell) => cell.b++], ['need', needsB])[0].field).toContain('too early')
})

test('refuses a game that does not repeat, rather than blame every pair', () => {
  let calls = 0
  expect(() => find(['count', (cell) => (cell.a = calls++)], ['idle', () => {}])).toThrow('findDesync')
})

test('refuses bad arguments by name', () => {
  expect(() => findOrderDependence(createWorld())).toThrow('a function that makes a new world')
  expect(() => findOrderDependence(createWorld, { tick: 1 })).toThrow('tick')
  expect(() => findOrderDependence(gameOf(['add', add], ['double', double]), { stepMs: 0 })).toThrow('stepMs')
})
