import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Body, createGame, Died, Push, playTo, Tally } from '../../test/game'
import { A, B, errorOf, expectError, expectRefusal, Health, inSystem, Position } from '../../test/kit'
import {
  component,
  createWorld,
  entity,
  event,
  f32,
  f64,
  i32,
  NO_ENTITY,
  object,
  plainData,
  resource,
  string,
  system,
} from '..'

test('restore-then-run equals an unbroken run, in place and in a new world', () => {
  const property = fc.property(fc.nat(), fc.nat(60), fc.nat(40), fc.boolean(), (seed, at, more, waiting) => {
    const world = playTo(createGame(seed), at)
    if (waiting) world.emit(Push, -0)
    const snapshot = world.snapshot()
    const expected = playTo(world, at + more).snapshot()
    for (const target of [world, createGame('another seed')]) {
      target.restore(snapshot)
      expect(playTo(target, at + more).snapshot()).toEqual(expected)
    }
  })
  fc.assert(property, { seed: 2, numRuns: 60 })
})

test('cached columns, queries and handles stay valid', () => {
  const world = playTo(createGame(), 20)
  const [{ x }, query, tally] = [world.columns(Body), world.query(Body), world.resource(Tally)]
  const see = () => structuredClone([[...query], [...query.slots()].map((slot) => x[slot]), tally.value])
  const [snapshot, before] = [world.snapshot(), see()]
  playTo(world, 40)
  expect(see()).not.toEqual(before)
  world.restore(snapshot)
  expect(see()).toEqual(before)
})

describe('the hash', () => {
  test('does not depend on who looked, or on what frames keep', () => {
    const Glow = component('Glow', { level: f32 }, { transient: true })
    const watched = createGame()
    watched.reader(Died)
    watched.resource(resource('Unchanged', () => 5, { codec: plainData }))
    watched.addSystem(
      system(
        'draw',
        () => {
          watched.reader(Died)
          watched.changed(Body)
          watched.interpolated(Body)
          const fresh = watched.entered(Body)
          return () => {
            for (const e of fresh) watched.add(e, Glow)
            watched.resource(resource(`Screen${watched.tick}`, () => new Date(), { transient: true }))
          }
        },
        { stage: 'render' },
      ),
    )
    for (let tick = 1; tick <= 60; tick++) {
      playTo(watched, tick).frame(5, 0.5)
      watched.query(A, Body).slots()
      watched.inspect()
      if (tick === 30) expect(watched.bitecs).toBeDefined()
    }
    expect(watched.hash()).toBe(playTo(createGame(), 60).hash())
  })

  test('does not depend on capacity, order of first use or leftovers', () => {
    const hashes = [
      [8, [Health, Position], 1],
      [999, [Position, Health], 2],
    ].map(([capacity, components, hp]) => {
      const world = createWorld({ capacity, components })
      world.spawn(Position, Health)
      world.remove(world.spawn(Health({ hp })), Health)
      return world.hash()
    })
    expect(hashes[0]).toBe(hashes[1])
  })

  test('tells −0 from 0, and takes all NaNs as one', () => {
    const Floats = component('Floats', { single: f32, double: f64 })
    const hashWith = (write) => {
      const world = createWorld()
      world.spawn(Floats)
      const { single, double } = world.columns(Floats)
      write(...[single, double].map(({ buffer, byteOffset }) => new Uint32Array(buffer, byteOffset)))
      return world.hash()
    }
    const nans = [
      [0x7fc00000, 0, 0x7ff80000],
      [0xffc00001, 5, 0xfff00000],
    ].map(([bits, low, high]) =>
      hashWith((s, d) => {
        s[1] = bits
        d.set([low, high], 2)
      }),
    )
    const others = [0, 0x80000000, 0x7f800000].map((bits) => hashWith((s) => s.set([bits], 1)))
    expect(nans[0]).toBe(nans[1])
    expect(new Set([nans[0], ...others]).size).toBe(4)
  })

  test('changes with each thing that decides the future', () => {
    const changes = [
      () => {},
      (world) => world.random.float(),
      (world) => world.emit(Push, 1),
      (world) => world.resource(Tally).value.deaths++,
      (world) => world.disableSystem('age'),
      (world) => world.markChanged(world.query(Body).slots()[0], Body),
      (world) => world.despawn(world.spawn()),
      (world) => world.spawnMany(2).map((e) => world.despawn(e)),
      (world) =>
        world
          .spawnMany(2)
          .reverse()
          .map((e) => world.despawn(e)),
    ]
    const hashes = changes.map((change) => {
      const world = playTo(createGame(), 21)
      change(world)
      return world.hash()
    })
    expect(new Set(hashes).size).toBe(changes.length)
  })
})

describe('what cannot be saved is refused by name', () => {
  const Boxed = (options) => component('Box', { it: object(options) })
  const loop = {}
  loop.self = loop
  test.each([
    [(world) => world.spawn(Boxed()({ it: {} })), /Field Box.it .*codec.*transient/],
    [(world) => world.spawn(Boxed({ codec: plainData })({ it: [new Date()] })), /Box.it.*Date/],
    [(world) => world.spawn(Boxed({ codec: plainData })({ it: loop })), /Box.it.*refers to itself/],
    [(world) => world.resource(resource('Map', () => 1)), /Resource "Map"/],
    [(world) => world.emit(event('Call'), () => {}), /event "Call".*function/],
    [(world) => world.addState('mine', { save: () => 1n, load: () => () => {} }), /State "mine".*1n/],
  ])('%#', (prepare, message) => {
    const world = createWorld()
    prepare(world)
    expectError(() => world.snapshot(), 'unsaveable', message)
    expectError(() => world.hash(), 'unsaveable', message)
  })

  test('unread events of a reader that ticks use but no system owns', () => {
    const world = createWorld()
    const reader = world.reader(Push)
    inSystem(world, () => {
      reader.read()
      world.emit(Push, 1)
    })
    expectError(() => world.snapshot(), 'unsaveable', /reader of "Push"/)
  })
})

test('codecs rebuild values; transient data stays with survivors only', () => {
  const codec = { encode: (date) => date.getTime(), decode: (ms) => new Date(ms) }
  const Pet = component('Pet', { born: object({ codec }), sprite: object(() => 'new', { transient: true }) })
  const Aim = component('Aim', { at: entity }, { transient: true })
  const world = createWorld()
  const [survivor, revived] = world.spawnMany(2, Pet({ born: new Date(5), sprite: 'old' }), Aim)
  const snapshot = world.snapshot()
  world.despawn(revived)
  world.set(survivor, Aim, { at: world.spawn(Pet({ sprite: 'heir' })) })
  world.restore(snapshot)
  expect([world.get(survivor, Pet), world.get(revived, Pet)]).toEqual([
    { born: new Date(5), sprite: 'old' },
    { born: new Date(5), sprite: 'new' },
  ])
  expect([world.get(survivor, Aim).at, world.has(revived, Aim), world.related(revived, Aim)]).toEqual([
    NO_ENTITY,
    false,
    [],
  ])
})

test('frame systems see a restore as entries and exits; hooks other than onRestore do not run', () => {
  const world = createWorld()
  const log = []
  const old = world.spawn(A)
  const snapshot = world.snapshot()
  world.despawn(old)
  const heir = world.spawn(A)
  world.addSystem(
    system(
      'draw',
      () => {
        const trackers = [world.entered(A), world.exited(A)]
        return () => log.push(trackers.map((tracker) => [...tracker]))
      },
      { stage: 'render' },
    ),
  )
  world.onAdd(A, () => log.push('add'))
  world.onRestore((tick) => log.push(`restored ${tick}`))
  world.frame(0, 0)
  world.restore(snapshot)
  world.frame(0, 0)
  expect(log).toEqual([[[heir], []], 'restored 0', [[old], [heir]]])
})

describe('a snapshot from another version of the game', () => {
  const source = createWorld()
  const e = source.spawn(component('Unit', { hp: i32(7) }))
  source.spawn()
  const snapshot = source.snapshot()

  test('an added field takes its default', () => {
    const Unit = component('Unit', { name: string('x'), hp: i32, mana: f32(2) })
    const world = createWorld({ components: [Unit] })
    world.spawn(Unit({ name: 'stale', mana: 9 }), B)
    world.restore(snapshot)
    expect([world.get(e, Unit), world.has(e, B)]).toEqual([{ name: 'x', hp: 7, mana: 2 }, false])
  })

  test.each([
    [{ components: [component('Unit', { hp: i32 }, { transient: true })] }, 'snapshot-mismatch', /component "Unit"/],
    [{ components: [component('Unit', { hp: f32 })] }, 'snapshot-mismatch', /Unit.hp as i32.*migrateSnapshot/],
    [{ components: [component('Unit')] }, 'snapshot-mismatch', /Unit.hp/],
    [{ capacity: 1 }, 'world-full', /capacity \(1\)/],
  ])('what does not fit is named %#', (options, code, message) => {
    const world = createWorld(options)
    world.spawn(A)
    expectRefusal(world, () => world.restore(snapshot), code, message)
  })

  test('so is what waits for a missing system', () => {
    const world = createGame()
    world.removeSystem('push')
    world.restore(playTo(createGame(), 10).snapshot())
    world.removeSystem('count')
    expectRefusal(
      world,
      () => world.restore(playTo(createGame(), 10).snapshot()),
      'snapshot-mismatch',
      /system "count"/,
    )
  })
})

test('custom state gets back what it held, and one that fails halfway leaves the world as it was', () => {
  const world = createWorld()
  const token = {}
  const loads = []
  let level = 1
  world.addState('level', {
    save: () => level,
    hold: () => token,
    load: (data, held) => () => {
      loads.push(held)
      level = data
      if (data === 2) throw new Error('bad level')
    },
  })
  const good = world.snapshot()
  level = 2
  const bad = world.snapshot()
  world.restore(good)
  world.restore(good.slice())
  expect([level, loads]).toEqual([1, [token, undefined]])
  world.spawn(A)
  expectRefusal(world, () => world.restore(bad), 'snapshot-mismatch', /State "level".*bad level/)
})

test('a tick cannot be saved or restored halfway, but its end can be hashed', () => {
  const world = createWorld()
  const snapshot = world.snapshot()
  for (const action of [() => world.snapshot(), () => world.restore(snapshot)]) {
    expect(errorOf(() => inSystem(world, action)).cause.code).toBe('world-busy')
  }
  const hashes = []
  world.onTickEnd(() => hashes.push(world.hash()))
  world.step(10)
  expect(hashes).toEqual([world.hash()])
})
