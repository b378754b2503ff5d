import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { A, B, expectError, expectRefusal, Health, inSystem, Position, Velocity } from '../../test/kit'
import {
  anyOf,
  bool,
  ChildOf,
  component,
  createWorld,
  entity,
  f32,
  f64,
  i8,
  i16,
  i32,
  NO_ENTITY,
  not,
  object,
  optional,
  plainData,
  read,
  string,
  system,
  u8,
  u16,
  u32,
} from '..'

const Every = component('Every', {
  f32,
  f64,
  i8,
  u8,
  i16,
  u16,
  i32,
  u32,
  bool,
  string,
  entity,
  object: object({ codec: plainData }),
})

/** What `changed` reports for the component after each step. */
function watch(world, type) {
  const seen = []
  const setup = () => {
    const changed = world.changed(type)
    return () => seen.push([...changed])
  }
  world.addSystem(system('watch', setup, { stage: 'postUpdate' }))
  world.step(10)
  return () => {
    world.step(10)
    return seen.at(-1)
  }
}

describe.each([true, false])('with generateCode: %s', (generateCode) => {
  const create = () => createWorld({ capacity: 5000, generateCode })

  test('gives a record for each component that has fields, in the order written, and then the entity', () => {
    const world = create()
    const e = world.spawn(A, Position({ x: 1 }), Velocity({ x: 2 }))
    const argumentsOf = (...terms) => {
      const calls = []
      world.query(...terms).each((...args) => calls.push(args))
      return calls
    }
    const [position, velocity] = [
      { x: 1, y: 0 },
      { x: 2, y: 0 },
    ]
    expect(argumentsOf(Position, A, not(B), anyOf(Velocity), read(Velocity))).toStrictEqual([[position, velocity, e]])
    expect(argumentsOf(Velocity, Position)).toStrictEqual([[velocity, position, e]])
    expect(argumentsOf(optional(Health), optional(read(Position)), read(A), optional(B))).toStrictEqual([
      [undefined, position, e],
    ])
    expect(argumentsOf()).toEqual([[e]])
  })

  test('a callback gets all that it can see, however it declares its parameters', () => {
    const world = create()
    const all = world.spawnMany(2, Position({ x: 1 }), Velocity({ x: 2 }))
    let seen = []
    const callbacks = [
      (_position, _velocity, e) => seen.push(e),
      ({ x: _x }, { y: _y }, e) => seen.push(e),
      (_position, _velocity, e = NO_ENTITY) => seen.push(e),
      (_position, ...rest) => seen.push(rest[1]),
      ((...args) => seen.push(args[2])).bind(undefined),
      function () {
        // biome-ignore lint/complexity/noArguments: it is what is tested
        ;[0].forEach((_) => void seen.push(arguments[2]))
      },
    ]
    for (const callback of callbacks) {
      seen = []
      world.query(Position, Velocity).each(callback)
      expect(seen).toEqual(all)
    }
    world.query(Position, Velocity).each((position) => position.x++)
    expect(all.map((e) => [world.get(e, Position).x, world.get(e, Velocity).x])).toEqual([
      [2, 2],
      [2, 2],
    ])
  })

  test.each([1, 2, 100])('visits every match once and in order, when every %i is left out', (gap) => {
    const world = create()
    const all = world.spawnMany(5000, Health)
    for (const [i, e] of all.entries()) if (gap > 1 && i % gap === 1) world.remove(e, Health)
    const [query, visited] = [world.query(Health), []]
    query.each((health, e) => {
      health.hp--
      visited.push(e)
    })
    expect(visited).toEqual([...query])
    expect(visited.every((e) => world.get(e, Health).hp === 99)).toBe(true)
  })

  test('stores and refuses just what set does, for every type and value', () => {
    const world = create()
    const [first, second, twin] = world.spawnMany(3, Every)
    world.add(twin, A)
    const values = [
      0,
      -0,
      1,
      -1,
      0.1,
      127,
      128,
      -129,
      255,
      256,
      32_768,
      65_536,
      2 ** 31,
      -(2 ** 31),
      2 ** 32 - 1,
      2 ** 32,
      Number.NaN,
      Number.POSITIVE_INFINITY,
      true,
      '5',
      5n,
      null,
      undefined,
      [1],
      first,
    ]
    const outcome = (e, write) => {
      try {
        write()
        return world.get(e, Every)
      } catch ({ code, message }) {
        return [code, message, world.get(e, Every)]
      }
    }
    for (const field of Object.keys(Every.schema)) {
      for (const value of values) {
        const expected = outcome(twin, () => world.set(twin, Every, { [field]: value }))
        for (const target of [first, second]) {
          const write = (record, e) => e === target && Object.assign(record, { [field]: value })
          expect(outcome(target, () => world.query(Every, not(A)).each(write))).toEqual(expected)
        }
      }
    }
  })

  test('any number of fields, of any names, each reach their own column', () => {
    const names = Array.from({ length: 50 }, (_, i) => `field${i}`)
    const Wide = component('Wide', Object.fromEntries(names.map((name, i) => [name, [f32, i32, u8][i % 3](i)])))
    const world = createWorld({ generateCode })
    const all = world.spawnMany(3, Wide)
    world.query(Wide).each((wide) => {
      for (const name of names) wide[name] *= 2
    })
    for (const e of all) expect(Object.values(world.get(e, Wide))).toEqual(names.map((_, i) => 2 * i))
  })

  test('a throw or a bad value stores nothing of that entity, and keeps what came before', () => {
    for (const spoil of [() => JSON.parse('{'), (health) => Object.assign(health, { max: 0.5 })]) {
      const world = create()
      const all = world.spawnMany(3, Position, Health)
      const loop = () =>
        world.query(Position, Health).each((position, health, e) => {
          position.x = health.hp = 7
          if (e === all[1]) spoil(health)
        })
      expect(loop).toThrow()
      expect(all.map((e) => [world.get(e, Position).x, world.get(e, Health).hp])).toEqual([
        [7, 7],
        [0, 100],
        [0, 100],
      ])
    }
  })

  test('a misspelt field, a write to a read record and an async callback are refused', () => {
    const world = create()
    const [, last] = world.spawnMany(2, Position)
    const refuse = (term, callback, code, message) =>
      expectRefusal(world, () => world.query(term).each(callback), code, message)
    refuse(Position, (position) => Object.assign(position, { x: 1, z: 1 }), 'unknown-field', /no field "z"/)
    refuse(
      read(Position),
      (position, e) => e === last && position.x++,
      'invalid-argument',
      /Position.x .*read\(Position\)/,
    )
    refuse(Position, async () => {}, 'async-system', /callback of each/)
    refuse(Position, undefined, 'invalid-argument', /callback of each/)
  })

  test('a component counts as changed only if a stored value differs', () => {
    const world = create()
    const all = world.spawnMany(5, Position({ x: 0.1, y: Number.NaN }), Velocity)
    const changes = watch(world, Position)
    const writes = [
      () => {},
      (p) => Object.assign(p, { x: 0.1, y: Number.NaN }),
      (_, v) => v.x++,
      (p) => p.x++,
      (p) => Object.assign(p, { y: 0 }),
    ]
    world.query(Position, Velocity).each((position, velocity, e) => writes[all.indexOf(e)](position, velocity))
    expect(changes()).toEqual(all.slice(3))
  })

  test('a record that is kept is a dead copy', () => {
    const world = create()
    const all = world.spawnMany(3, Position)
    const kept = []
    world.query(Position).each((position) => {
      for (const old of kept) old.x = 9
      kept.push(position)
    })
    expect([new Set(kept).size, all.map((e) => world.get(e, Position).x)]).toEqual([3, [0, 0, 0]])
  })

  test('nothing is written to what the callback removed, even if it has come back', () => {
    const world = create()
    const [, despawned, removed, readded] = world.spawnMany(4, Position, Health)
    let heir = NO_ENTITY
    world.query(Position, Health).each((position, health, e) => {
      position.x = health.hp = 7
      if (e === despawned) {
        health.hp = 'no longer matters'
        world.despawn(e)
        heir = world.spawn(Position, Health)
      }
      if (e === removed || e === readded) world.remove(e, Health)
      if (e === readded) world.add(e, Health({ hp: 1 }))
    })
    const states = [heir, removed, readded].map((e) => [world.get(e, Position).x, world.tryGet(e, Health)?.hp])
    expect(states).toEqual([
      [0, 100],
      [7, undefined],
      [7, 1],
    ])
  })

  test('a set, a column write or a nested each is not undone by fields left alone', () => {
    const world = create()
    const all = world.spawnMany(3, Every({ f32: Number.NaN }))
    const query = world.query(Every)
    query.each((record, e) => {
      world.set(e, Every, { f32: 1 })
      world.columns(Every).u8[world.slotOf(e)] = 2
      query.each((inner) => inner.i32++)
      record.f64 = 4
    })
    for (const e of all) expect(world.get(e, Every)).toMatchObject({ f32: 1, u8: 2, i32: 3, f64: 4 })
  })

  test('an entity field keeps its reverse index, and refuses a cycle', () => {
    const world = create()
    const root = world.spawn()
    const [a, b] = world.spawnMany(2, ChildOf)
    world.query(ChildOf).each((child, e) => Object.assign(child, { parent: e === a ? root : a }))
    expect([world.related(root, ChildOf), world.related(a, ChildOf)]).toEqual([[a], [b]])
    expectRefusal(
      world,
      () => world.query(ChildOf).each((child) => Object.assign(child, { parent: b })),
      'parent-cycle',
      /ancestor/,
    )
  })

  test('what it wrote in a runaway hook is undone', () => {
    const world = create()
    world.spawnMany(3, Health)
    world.onAdd(A, () => {
      world.query(Health).each((health) => health.hp--)
      world.spawn(A)
    })
    expectRefusal(world, () => world.spawn(A), 'runaway-hooks', /hook/)
  })

  test.each([
    ['a component', Health, (visit) => (_health, _position, e) => visit(e)],
    ['optional', optional(Health), (visit) => (_health, _position, e) => visit(e)],
    ['anyOf', anyOf(Health, B), (visit) => (_position, e) => visit(e)],
    ['not', not(B), (visit) => (_position, e) => visit(e)],
  ])('with %s, it visits what for…of would, whatever the callback does to the world', (_, term, callbackOf) => {
    const change = fc.tuple(
      fc.constantFrom('despawn', 'respawn', 'add', 'remove', 'toggle', 'none'),
      fc.nat(11),
      fc.constantFrom(A, Health, Position),
      fc.boolean(),
    )
    const property = fc.property(fc.array(change, { minLength: 12 }), fc.boolean(), (changes, within) => {
      const [looped, expected] = ['each', 'for…of'].map((way) => {
        const world = create()
        const all = world.spawnMany(12, Health)
        const [query, visited, counted] = [world.query(term, not(A), optional(Position)), [], []]
        const visit = (e) => {
          const [kind, n, type, counts] = changes[visited.push(e) - 1]
          if (kind.endsWith('spawn')) world.despawn(all[n])
          if (counts) counted.push(query.count)
          if (kind === 'respawn') world.spawn(Health)
          if (kind === 'remove' || kind === 'toggle') world.remove(all[n], type)
          if ((kind === 'add' || kind === 'toggle') && world.isAlive(all[n])) world.add(all[n], type)
        }
        const loop = () => {
          if (way === 'each') query.each(callbackOf(visit))
          else for (const e of query) visit(e)
        }
        if (within) inSystem(world, loop)
        else loop()
        return [visited, counted, world.hash()]
      })
      expect(looped).toEqual(expected)
    })
    fc.assert(property, { seed: 12, numRuns: 300 })
  })
})

describe('generated code', () => {
  /** Runs `use` on a fresh copy of core, and gives each source that it tried to compile. */
  async function sourcesOf(use, forbid = false) {
    vi.resetModules()
    const core = await import('..')
    const sources = []
    const construct = (Real, args) => {
      sources.push(args.join())
      if (forbid) throw new EvalError('Refused by the policy')
      return new Real(...args)
    }
    vi.stubGlobal('Function', new Proxy(Function, { construct }))
    try {
      use(core)
    } finally {
      vi.unstubAllGlobals()
    }
    return sources
  }

  const count = (core, options) => {
    const Odd = core.component('Odd"]; throw 1 //', { 'odd`\n"]': core.i32 })
    const world = core.createWorld(options)
    const all = world.spawnMany(2, Odd)
    world.query(Odd).each((odd) => odd[Object.keys(odd)[0]]++)
    world.query(core.read(Odd)).each(() => {})
    expect(all.map((e) => Object.values(world.get(e, Odd)))).toEqual([[1], [1]])
  }

  test('holds no names, and is shared among worlds', async () => {
    const sources = await sourcesOf((core) => [count(core), count(core)])
    expect(sources).toEqual(await sourcesOf(count))
    expect(sources.length).toBeGreaterThan(0)
    expect(sources.join()).not.toMatch(/odd/i)
  })

  test('is tried just once where it is forbidden, and never with generateCode: false', async () => {
    expect((await sourcesOf((core) => [count(core), count(core)], true)).length).toBe(1)
    expect(await sourcesOf((core) => count(core, { generateCode: false }))).toEqual([])
  })
})

test.each([
  [() => ChildOf({ parent: NO_ENTITY }), /relatedTo\(target, ChildOf\)/],
  [() => Health({ hp: 1 }), /Write Health alone/],
  [() => not(not(A)), /Write just A/],
  [() => not(not(A, B)), /Write anyOf\(A, B\)/],
  [() => not(anyOf(A, B)), /Write not\(A, B\)/],
  [() => read(optional(Health)), /Write optional\(read\(Health\)\)/],
])('a term that cannot work says what to write %#', (term, message) => {
  expectError(() => createWorld().query(term()), 'invalid-argument', message)
})
