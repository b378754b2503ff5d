import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { A, B, errorOf, Health, inSystem } from '../../test/kit'
import { anyOf, component, createWorld, entity, NO_ENTITY, not, system } from '..'

const FATES = ['clear', 'remove', 'despawn']
const RELATIONS = FATES.map((fate) => component(fate, { to: entity({ onTargetDespawn: fate }) }))
const COMPONENTS = [A, B, Health, ...RELATIONS]
const QUERIES = [
  [[], () => true],
  [[Health], (has) => has(Health)],
  [[A, not(B)], (has) => has(A) && !has(B)],
  [[not(Health)], (has) => !has(Health)],
  [[Health, anyOf(B, RELATIONS[1])], (has) => has(Health) && (has(B) || has(RELATIONS[1]))],
]

/** The world as plainly as it can be said: entity → component → values. */
class Model {
  entities = new Map()
  written = new Set()
  removals = []

  write(e, type, values) {
    this.entities.get(e).set(type, values)
    if (type === Health) this.written.add(e)
  }

  remove(e, type) {
    if (this.entities.get(e)?.delete(type) && type !== A) this.removals.push(`${e} ${type.name}`)
  }

  despawn(e) {
    if (!this.entities.has(e)) return
    for (const type of COMPONENTS) this.remove(e, type)
    this.entities.delete(e)
    for (const [source, types] of this.entities) {
      if (types.get(RELATIONS[0])?.to === e) types.set(RELATIONS[0], { to: NO_ENTITY })
      if (types.get(RELATIONS[1])?.to === e) this.remove(source, RELATIONS[1])
      if (types.get(RELATIONS[2])?.to === e) this.despawn(source)
    }
  }

  matching(matches) {
    const found = [...this.entities].filter(([, types]) => matches((type) => types.has(type)))
    return found.map(([e]) => e).sort((a, b) => (a % 2 ** 24) - (b % 2 ** 24))
  }
}

const operation = fc.record({
  kind: fc.constantFrom(
    'spawn',
    'spawn',
    'spawn',
    'spawn',
    'add',
    'add',
    'set',
    'remove',
    'despawn',
    'look',
    'each',
    'addAll',
    'removeAll',
    'despawnAll',
  ),
  who: fc.nat(),
  whom: fc.nat(),
  type: fc.constantFrom(...COMPONENTS),
})
const round = fc.record({
  operations: fc.array(operation, { maxLength: 25, size: 'max' }),
  within: fc.boolean(),
  extra: fc.constantFrom('nothing', 'nothing', 'nothing', 'expose', 'detour'),
})

function apply(world, model, known, { kind, who, whom, type }) {
  const e = known[who % known.length] ?? NO_ENTITY
  const target = known[whom % known.length]
  const to = model.entities.has(target) ? target : NO_ENTITY
  const values = type === Health ? { hp: whom % 1000, max: 100 } : RELATIONS.includes(type) ? { to } : {}
  if (kind === 'spawn') {
    const spawned = world.spawn(type(values))
    expect(known).not.toContain(spawned)
    known.push(spawned)
    model.entities.set(spawned, new Map())
    model.write(spawned, type, values)
  } else if (kind === 'add' || kind === 'set') {
    const act = () => (kind === 'add' ? world.add(e, type(values)) : world.set(e, type, values))
    if (!model.entities.has(e)) expect(errorOf(act).code).toBe('dead-entity')
    else if (kind === 'set' && !model.entities.get(e).has(type)) expect(errorOf(act).code).toBe('missing-component')
    else {
      act()
      model.write(e, type, values)
    }
  } else if (kind === 'look') {
    const [terms, matches] = QUERIES[who % QUERIES.length]
    const [query, expected] = [world.query(...terms), model.matching(matches)]
    expect([[...query], query.first()]).toEqual([expected, expected[0]])
    expect(world.tryGet(e, type)).toEqual(model.entities.get(e)?.get(type))
    const pointing = expected.filter((source) => to && model.entities.get(source).get(RELATIONS[0])?.to === to)
    expect(query.relatedTo(to, RELATIONS[0])).toEqual(pointing)
  } else if (kind === 'each') {
    world.query(Health).each((health) => Object.assign(health, { hp: whom % 3 }))
    for (const [other, types] of model.entities) {
      if (types.has(Health) && types.get(Health).hp !== whom % 3) model.write(other, Health, { hp: whom % 3, max: 100 })
    }
  } else if (kind.endsWith('All')) {
    // Not the query of everything, which would leave little to test.
    const [terms, matches] = QUERIES[kind === 'despawnAll' ? 2 : who % QUERIES.length]
    world.query(...terms)[kind](kind === 'addAll' ? type(values) : type)
    const change = { addAll: 'write', removeAll: 'remove', despawnAll: 'despawn' }[kind]
    for (const other of model.matching(matches)) model[change](other, type, values)
  } else {
    world[kind](e, type)
    model[kind](e, type)
  }
}

function check(world, model, known, exposed) {
  const dataOf = (e) =>
    new Map(COMPONENTS.filter((type) => world.has(e, type)).map((type) => [type, world.get(e, type)]))
  expect(new Map(known.filter((e) => world.isAlive(e)).map((e) => [e, dataOf(e)]))).toEqual(model.entities)
  for (const [terms, matches] of QUERIES) {
    const query = world.query(...terms)
    const slots = model.matching(matches).map((e) => world.slotOf(e))
    const edges = slots.flatMap((slot) =>
      [slots.includes(slot - 1) ? [] : slot, slots.includes(slot + 1) ? [] : slot + 1].flat(),
    )
    expect([query.count, [...query.slots()], [...query.ranges()]]).toEqual([slots.length, slots, edges])
  }
  for (const type of RELATIONS) {
    const sources = model.matching((has) => has(type))
    const expected = known.map((e) => sources.filter((source) => model.entities.get(source).get(type).to === e))
    expect(known.map((e) => world.related(e, type))).toEqual(expected)
  }
  if (!exposed) return
  const theirs = [...bitecs.query(world.bitecs, [A, bitecs.Not(B)])].sort((a, b) => a - b)
  expect(theirs).toEqual([...world.query(A, not(B)).slots()])
}

test('the world agrees with a simple model', () => {
  const property = fc.property(
    fc.array(round, { maxLength: 12, size: 'max' }),
    fc.constantFrom(0, 25, 1015),
    (rounds, padding) => {
      const world = createWorld({ capacity: 2000 })
      // Uses up low slots and frees them, highest first to be reused, so that the action straddles words and blocks.
      for (const e of world.spawnMany(padding + 12)) world.despawn(e)
      const model = new Model()
      const known = []
      const removals = []
      for (const type of COMPONENTS.slice(1)) world.onRemove(type, (e) => removals.push(`${e} ${type.name}`))
      let reported = []
      const watch = () => {
        const trackers = [world.entered(A, not(B)), world.exited(A, not(B)), world.changed(Health)]
        return () => {
          reported = trackers.map((tracker) => [...tracker])
        }
      }
      world.addSystem(system('watch', watch, { stage: 'postUpdate' }))
      let exposed = false
      let matched = []

      for (const { operations, within, extra } of rounds) {
        const run = () => {
          for (const each of operations) apply(world, model, known, each)
        }
        if (!within) run()
        expect(removals.splice(0).sort()).toEqual(model.removals.splice(0).sort())
        if (extra === 'expose') exposed = Boolean(world.bitecs)
        if (extra === 'detour') {
          const snapshot = world.snapshot()
          for (const e of known.filter((_, i) => i % 3 === 0)) world.despawn(e)
          for (const e of world.query()) world.add(e, A, Health({ hp: -1 }), RELATIONS[2]({ to: e }))
          world.spawnMany(20, B, Health)
          world.step(10)
          world.restore(snapshot)
          expect(world.snapshot()).toEqual(snapshot)
          removals.length = 0
        }
        inSystem(world, () => within && run())
        expect(removals.splice(0).sort()).toEqual(model.removals.splice(0).sort())
        check(world, model, known, exposed)

        const now = model.matching(QUERIES[2][1])
        const written = model.matching(QUERIES[1][1]).filter((e) => model.written.has(e))
        expect(reported).toEqual([
          now.filter((e) => !matched.includes(e)),
          matched.filter((e) => !now.includes(e)),
          written,
        ])
        matched = now
        model.written.clear()
      }
    },
  )
  fc.assert(property, { seed: 1, numRuns: 200 })
})
