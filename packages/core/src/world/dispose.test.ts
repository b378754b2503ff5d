import { expect, test } from 'vitest'
import { A, errorOf, expectError, inSystem } from '../../test/kit'
import { createWorld, event, system } from '..'

const logging = (log, name) =>
  system(name, (world) => {
    world.onDispose(() => log.push(`${name} hook`))
    return { run: () => log.push(`${name} ran`), teardown: () => log.push(`${name} teardown`) }
  })

test('dispose tears everything down, the latest first, and only once', () => {
  const world = createWorld()
  const log = []
  world.addSystem(logging(log, 'a'))
  world.onDispose(() => log.push('plugin'))
  world.addSystem(logging(log, 'b'))
  world.onDispose(() => log.push('cancelled'))()
  world.dispose()
  world.dispose()
  expect(log).toEqual(['b teardown', 'b hook', 'plugin', 'a teardown', 'a hook'])
})

test('nothing of a disposed world runs or listens, and its data stays', () => {
  const world = createWorld()
  const [log, Ping, e] = [[], event('Ping'), world.spawn(A)]
  const reader = world.reader(Ping)
  for (const on of ['onTickStart', 'onTickEnd', 'onRestore']) world[on](() => log.push(on))
  for (const on of ['onAdd', 'onRemove']) world[on](A, () => log.push(on))
  world.addState('mine', { save: () => log.push('save'), load: () => () => {} })
  world.addSystem(system('noisy', () => () => log.push('run')))
  world.dispose()
  world.emit(Ping)
  world.despawn(world.spawn(A))
  world.step(10)
  world.restore(world.snapshot())
  expect([log, reader.read(), world.has(e, A)]).toEqual([[], [], true])
})

test('a teardown that throws does not stop the others', () => {
  const world = createWorld()
  const log = []
  world.addSystem(logging(log, 'a'))
  world.addSystem(system('b', () => ({ run() {}, teardown: () => JSON.parse('{') })))
  expectError(() => world.dispose(), 'hook-failed', /System "b" threw in its teardown/)
  expect(log).toEqual(['a teardown', 'a hook'])
})

test('onDispose in a set-up runs when the system is removed or replaced, or the set-up throws', () => {
  const world = createWorld()
  const log = []
  const broken = system('a', () => {
    world.onDispose(() => log.push('broken hook'))
    throw new Error('typo')
  })
  world.addSystem(logging(log, 'a'))
  expect(() => world.replaceSystem(broken)).toThrow('typo')
  world.replaceSystem(logging(log, 'a'))
  world.removeSystem('a')
  world.dispose()
  expect(log).toEqual(['broken hook', 'a teardown', 'a hook', 'a teardown', 'a hook'])
})

test('a world cannot be disposed of from its own tick', () => {
  const world = createWorld()
  expect(errorOf(() => inSystem(world, () => world.dispose())).cause.code).toBe('world-busy')
})
