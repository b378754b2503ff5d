import { expect, test } from 'vitest'
import { A, errorOf, expectError, expectRefusal, Health } from '../../test/kit'
import { component, createWorld, entity, NO_ENTITY, object, prefab, system, u8 } from '..'

function boom() {
  throw new Error('boom')
}

/** A state that can be loaded with anything but "bad". */
function picky(value) {
  const state = {
    value,
    save: () => state.value,
    load: (data) => () => {
      state.value = data
      if (data === 'bad') boom()
    },
  }
  return state
}

function snapshotOf(states) {
  const world = createWorld()
  for (const [name, value] of Object.entries(states)) world.addState(name, picky(value))
  return world.snapshot()
}

test('a refused restore changes nothing even if the present world cannot be saved', () => {
  const Socket = component('Socket', { it: object() })
  const world = createWorld()
  const [first, second] = [picky(Symbol('not plain data')), picky('good')]
  world.addState('first', first)
  world.addState('second', second)
  const [socket, kept] = [{}, first.value]
  const e = world.spawn(Socket({ it: socket }))
  world.step(10)
  expectError(() => world.restore(snapshotOf({ first: 1, second: 'bad' })), 'snapshot-mismatch', /"second".*boom$/)
  expect([world.tick, first.value, second.value]).toEqual([1, kept, 'good'])
  expect(world.get(e, Socket).it).toBe(socket)

  world.restore(snapshotOf({ first: 1, second: 2 }))
  expect([world.isAlive(e), first.value, second.value]).toEqual([false, 1, 2])
})

test('prepareUndo stands in for save and load, and runs once the entities are back', () => {
  const world = createWorld()
  const e = world.spawn()
  const log = []
  world.addState('first', {
    save: boom,
    load: () => () => log.push('applied'),
    prepareUndo: () => () => log.push(world.isAlive(e)),
  })
  world.addState('second', picky('good'))
  world.addState('third', { ...picky(3), prepareUndo: () => () => log.push('never begun') })
  expect(() => world.restore(snapshotOf({ second: 'bad' }))).toThrow('boom')
  expect(log).toEqual(['applied', true])
})

test.each([
  [{ save: boom, load: () => boom }, /"mine" may be partly loaded: it could not be saved/],
  [{ save: () => 1, load: () => boom }, /"mine" may be partly loaded: putting it back threw too: boom/],
])('the error says so if a state could not be put back, and the rest still is %#', (state, message) => {
  const world = createWorld()
  const e = world.spawn(A)
  world.addState('mine', state)
  expectError(() => world.restore(snapshotOf({})), 'snapshot-mismatch', message)
  expect(world.has(e, A)).toBe(true)
})

test('what a failing load did to the world is undone too', () => {
  const world = createWorld()
  world.addState('mine', { save: () => 1, load: (data) => () => data ?? boom(world.spawn(Health)) })
  expectRefusal(world, () => world.restore(snapshotOf({})), 'snapshot-mismatch', /boom/)
  expect(world.query(Health).count).toBe(0)
})

test('every onRestore hook hears of a restore, even after one throws', () => {
  const world = createWorld()
  const heard = []
  world.onRestore(boom)
  world.onRestore((tick) => heard.push(tick))
  expectError(() => world.restore(world.snapshot()), 'hook-failed', /onRestore.*boom/)
  expect(heard).toEqual([0])
})

test.each([2, 40])("a part of %i fields does not change when the caller's object does", (width) => {
  const names = Array.from({ length: width }, (_, i) => `f${i}`)
  const Wide = component('Wide', Object.fromEntries(names.map((name) => [name, u8(1)])))
  const base = prefab('Base', Wide(Object.fromEntries(names.map((name) => [name, 2]))))
  const last = names.at(-1)
  const values = { [last]: 3 }
  const part = Wide(values)
  values.f0 = 4
  delete values[last]
  const world = createWorld()
  expect(world.get(world.spawn(base, part), Wide)).toMatchObject({ f0: 2, [last]: 3 })
})

test("nor does a system's order", () => {
  const after = ['first']
  const second = system('second', () => () => {}, { after })
  after[0] = 'nobody'
  expect(second.options.after).toEqual(['first'])
})

test('set reads each value once, and writes none if a getter throws or despawns the entity', () => {
  const world = createWorld()
  const e = world.spawn(Health)
  const withMax = (get) => Object.defineProperty({ hp: 1 }, 'max', { get, enumerable: true })
  expect(() => world.set(e, Health, withMax(boom))).toThrow('boom')
  expect(world.get(e, Health).hp).toBe(100)
  let reads = 0
  world.set(
    e,
    Health,
    withMax(() => ++reads),
  )
  expect(world.get(e, Health).max).toBe(1)
  let heir = NO_ENTITY
  const replace = () => {
    world.despawn(e)
    heir = world.spawn(Health)
    return 5
  }
  expectError(() => world.set(e, Health, withMax(replace)), 'dead-entity', /not alive/)
  expect(world.get(heir, Health)).toEqual({ hp: 100, max: 100 })
})

test('a default that despawns the entity, or its target, refuses the add', () => {
  const world = createWorld()
  let victim = NO_ENTITY
  const Trap = component('Trap', { at: entity, bait: object(() => world.despawn(victim), { transient: true }) })
  for (const add of [() => world.add(victim, Trap), () => world.spawn(Trap({ at: victim }))]) {
    victim = world.spawn()
    expect(errorOf(add).code).toBe('dead-entity')
    expect(world.query(Trap).count).toBe(0)
  }
})

test('a refused restore gives back the random numbers that its checks drew', () => {
  const world = createWorld()
  const decode = () => boom(world.random.float())
  world.spawn(component('Dice', { it: object(() => 1, { codec: { encode: Number, decode } }) }))
  const snapshot = world.snapshot()
  expectRefusal(world, () => world.restore(snapshot), 'snapshot-mismatch', /boom/)
})
