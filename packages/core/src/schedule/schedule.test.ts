import { describe, expect, test } from 'vitest'
import { A, expectError, expectRefusal, inSystem, steps } from '../../test/kit'
import { createWorld, system } from '..'

function logging() {
  const log = []
  const world = createWorld()
  const make = (name, options) =>
    system(name, () => ({ run: () => log.push(name), teardown: () => log.push(`-${name}`) }), options)
  const add = (name, options) => world.addSystem(make(name, options))
  const tick = () => {
    world.step(10)
    return log.splice(0).join(' ')
  }
  return { log, world, make, add, tick }
}

describe('order', () => {
  test('stages, then registration', () => {
    const { log, world, add } = logging()
    for (const stage of ['render', 'preRender', 'postUpdate', 'update', 'preUpdate', 'beginFrame'])
      add(stage, { stage })
    add('later')
    world.beginFrame()
    log.push('|')
    world.step(10)
    log.push('|')
    world.frame(10, 0)
    expect(log.join(' ')).toBe('beginFrame | preUpdate update later postUpdate | preRender render')
  })

  test('before and after, by name or object, move only what they must', () => {
    const { world, make, add, tick } = logging()
    const physics = make('physics')
    add('input')
    world.addSystem(physics)
    add('sound', { after: 'late' })
    add('ai', { before: [physics], after: 'input' })
    add('late')
    expect(tick()).toBe('input ai physics late sound')
  })

  test('an unknown name stops the step before it begins', () => {
    const { world, add, tick } = logging()
    add('physics')
    add('ai', { after: 'physcis' })
    const { message } = expectRefusal(world, () => world.step(10), 'unknown-system', /physcis/)
    expect(message).toBe('System "ai" runs after "physcis", which does not exist. Did you mean "physics"?')
    add('physcis')
    world.removeSystem('physcis')
    expect(tick()).toBe('-physcis physics ai')
  })

  test('a cycle is printed whole, and its last system is not added', () => {
    const { world, add, tick } = logging()
    add('a', { before: 'b' })
    add('b')
    expectError(() => add('c', { after: 'b', before: 'a' }), 'impossible-order', '"a" → "b" → "c" → "a"')
    expectError(() => add('d', { stage: 'postUpdate', before: 'a' }), 'impossible-order', /stage postUpdate/)
    expect([tick(), world.hasSystem('c')]).toEqual(['a b', false])
  })
})

test('every, offset and runIf go by the tick, with dt to match', () => {
  const world = createWorld()
  const runs = []
  steps(world, 2)
  const record = () => (context) => runs.push({ ...context })
  world.addSystem(system('slow', record, { every: 3, offset: 1, runIf: (_, { tick }) => tick !== 7 }))
  world.addSystem(system('draw', record, { stage: 'render' }))
  steps(world, 9, 50)
  world.frame(20, 0.25)
  expect(runs).toEqual([
    { tick: 4, dt: 0.15, dtMs: 150, alpha: 1, rerun: false },
    { tick: 10, dt: 0.15, dtMs: 150, alpha: 1, rerun: false },
    { tick: 11, dt: 0.02, dtMs: 20, alpha: 0.25, rerun: false },
  ])
})

describe('changing the schedule', () => {
  test('changes asked for in a tick are made after it', () => {
    const { world, make, add, tick } = logging()
    const once = () => () => {
      world.disableSystem('a')
      world.removeSystem('b')
      world.replaceSystem(system('c', make('c2').setup))
      add('d')
      world.removeSystem('once')
    }
    world.addSystem(system('once', once))
    for (const name of ['a', 'b', 'c']) add(name)
    expect([tick(), tick()]).toEqual(['a b c -b -c', 'c2 d'])
    world.enableSystem('a')
    expect(tick()).toBe('a c2 d')
  })

  test('hooks made in a set-up go with the system, and a failed replacement leaves the old one', () => {
    const { log, world, tick } = logging()
    const version = (name, broken) =>
      system('s', () => {
        world.onAdd(A, () => log.push(`hook${name}`))
        world.addState('mine', { save: () => name, load: () => () => {} })
        if (broken) throw new Error('typo')
        return () => log.push(`run${name}`)
      })
    world.addSystem(version(1))
    world.replaceSystem(version(2))
    expectRefusal(world, () => world.replaceSystem(version(3, true)), 'system-failed', /"s" threw in its set-up: typo/)
    world.spawn(A)
    expect(tick()).toBe('hook2 run2')
    world.removeSystem('s')
    world.spawn(A)
    expect(tick()).toBe('')
  })

  test('duplicate and unknown names', () => {
    const { world, make, add } = logging()
    add('move')
    expectError(() => add('move'), 'duplicate-name', /replaceSystem/)
    for (const change of ['removeSystem', 'enableSystem', 'disableSystem', 'replaceSystem']) {
      expectError(() => world[change](make('mvoe')), 'unknown-system', /Did you mean "move"/)
    }
  })
})

test('tick hooks surround the tick', () => {
  const { log, world, add, tick } = logging()
  add('run')
  const cancel = world.onTickStart((n) => log.push(`start${n}/${world.tick}`))
  world.onTickEnd((n) => log.push(`end${n}/${world.tick}`))
  expect(tick()).toBe('start0/0 run end0/1')
  cancel()
  expect(tick()).toBe('run end1/2')
})

describe('bad use', () => {
  test('a throw names the system and tick; changes stay, the tick is not counted, and the world goes on', () => {
    const { world, add, tick } = logging()
    const problem = new RangeError('boom')
    add('after', { stage: 'postUpdate' })
    tick()
    const fails = () => {
      world.spawn(A)
      throw problem
    }
    expect(
      expectError(() => inSystem(world, fails), 'system-failed', 'System "once" threw at tick 1: boom').cause,
    ).toBe(problem)
    expect([world.tick, world.query(A).count, tick(), world.tick]).toEqual([1, 1, 'after', 2])
  })

  test('async systems, however they are disguised', () => {
    const world = createWorld()
    expectError(() => system('s', async () => () => {}), 'async-system', /"s"/)
    expectRefusal(world, () => world.addSystem(system('s', () => async () => {})), 'async-system', /"s"/)
    world.addSystem(system('s', () => () => Promise.resolve()))
    expectRefusal(world, () => world.step(10), 'async-system', /"s"/)
  })

  test.each(['step', 'frame', 'beginFrame'])('a nested %s', (method) => {
    const world = createWorld()
    expectRefusal(world, () => inSystem(world, () => world[method](10, 0)), 'nested-step', /from system "once"/)
  })

  test.each([
    { stage: 'late' },
    { every: 0 },
    { every: 2, offset: 2 },
    { every: 2, stage: 'render' },
    { afer: 'x' },
    { after: [5] },
    { runIf: true },
  ])('options %o', (options) => {
    expectError(() => system('s', () => () => {}, options), 'invalid-argument', /system "s"/)
  })

  test('a set-up that returns nothing, and bad times', () => {
    const world = createWorld()
    expectError(() => world.addSystem(system('s', () => {})), 'system-failed', /run function/)
    expect(world.hasSystem('s')).toBe(false)
    for (const stepMs of [0, -1, Number.NaN, '10', undefined])
      expectRefusal(world, () => world.step(stepMs), 'invalid-argument', /stepMs/)
    expectError(() => world.frame(10, 1.5), 'invalid-argument', /alpha/)
  })
})

test('addSystem takes one system, so that a second one or options are not dropped', () => {
  const { world, make, tick } = logging()
  expectError(() => world.addSystem(make('a'), make('b')), 'invalid-argument', /one system/)
  expectError(() => world.addSystem(make('a'), { stage: 'render' }), 'invalid-argument', /options to system/)
  ;[make('a'), make('b')].forEach(world.addSystem, world)
  expect(tick()).toBe('a b')
})

test('frame hooks run around the frame systems, and the last may restore', () => {
  const world = createWorld()
  const log = []
  const start = world.snapshot()
  world.addSystem(system('draw', () => () => log.push('draw'), { stage: 'preRender' }))
  world.onFrameEnd(() => log.push('end') && world.restore(start))
  world.onFrameStart(() => log.push('start'))
  world.beginFrame()
  world.step(10)
  world.frame(10, 0)
  expect([log, world.tick]).toEqual([['start', 'draw', 'end'], 0])
})
