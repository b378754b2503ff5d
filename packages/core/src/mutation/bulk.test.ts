import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { A, B, expectError, Health, inSystem, Position } from '../../test/kit'
import { ChildOf, component, createWorld, not, object, plainData, relation, string, system } from '..'

const Named = component('Named', { name: string('Ann') })
const Bag = component('Bag', { items: object(() => [], { codec: plainData }) })
const Glow = component('Glow', {}, { transient: true })
const Likes = relation('Likes')
const TYPES = [A, B, Health, Position, Named, Bag, Glow]
const QUERIES = [[], [A], [A, not(B)], [Health], [Named], [ChildOf]]

const scene = fc.record({
  entities: fc.array(fc.tuple(fc.subarray(TYPES), fc.option(fc.nat(), { freq: 2 })), { maxLength: 70, size: 'max' }),
  extras: fc.subarray(['hooks', 'trackers', 'interpolation', 'bitecs', 'children', 'links']),
  within: fc.boolean(),
  operations: fc.array(
    fc.record({
      kind: fc.constantFrom('spawn', 'add', 'remove', 'despawn'),
      terms: fc.constantFrom(...QUERIES),
      types: fc.subarray(TYPES, { maxLength: 3 }),
      n: fc.nat(40),
    }),
    { maxLength: 5 },
  ),
})

function build({ entities, extras }, log) {
  const world = createWorld({ capacity: 400 })
  const all = []
  for (const [types, other] of entities) {
    const e = world.spawn(...types)
    const target = other === null ? undefined : all[other % all.length]
    if (target && extras.includes('children')) world.add(e, ChildOf({ parent: target }))
    if (target && extras.includes('links')) world.relation(Likes).link(e, target)
    all.push(e)
  }
  if (extras.includes('hooks')) {
    world.onAdd(B, (e) => log.push(['add', e, world.query(B).count]))
    world.onRemove(Health, (e) => log.push(['remove', e, world.despawn(all.at(-1))]))
  }
  if (extras.includes('bitecs'))
    bitecs.observe(world.bitecs, bitecs.onRemove(A), (slot) => log.push(['observed', slot]))
  if (extras.includes('trackers')) {
    const setup = () => {
      const trackers = [world.entered(A, not(B)), world.exited(Named), world.changed(Health)]
      return () => log.push(trackers.map((tracker) => [...tracker]))
    }
    world.addSystem(system('track', setup))
  }
  return world
}

test('a bulk change leaves the very state, and runs the very hooks, of the loop that it stands for', () => {
  const property = fc.property(scene, (plan) => {
    const [bulk, loop] = [true, false].map((inBulk) => {
      const log = []
      const world = build(plan, log)
      const shown = plan.extras.includes('interpolation') && world.interpolated(Health)
      const run = () => {
        for (const { kind, terms, types, n } of plan.operations) {
          const query = world.query(...terms)
          const parts = types.map((type) => (type === Health ? Health({ hp: n }) : type))
          // Add hooks of spawnMany run once all are there, so it is not the same as a loop.
          if (kind === 'spawn' && (inBulk || plan.extras.includes('hooks'))) log.push(world.spawnMany(n, ...parts))
          else if (kind === 'spawn') log.push(Array.from({ length: n }, () => world.spawn(...parts)))
          else if (inBulk) query[`${kind}All`](...(kind === 'add' ? parts : types))
          else for (const e of query) world[kind](e, ...(kind === 'add' ? parts : types))
        }
      }
      world.step(10)
      if (plan.within) inSystem(world, run)
      else run()
      world.frame(10, 0.5)
      if (shown)
        log.push(
          world
            .query(Health)
            .slots()
            .map((slot) => shown.hp[slot]),
        )
      log.push(world.hash(), [...world.query(Glow)])
      world.step(10)
      return [log, world.spawn(), TYPES.map((type) => [...bitecs.query(world.bitecs, [type])].sort())]
    })
    expect(bulk).toEqual(loop)
  })
  fc.assert(property, { seed: 13, numRuns: 400 })
})

test('spawnMany fills just its own slots, wherever in a word they start and end', () => {
  const size = fc.integer({ min: 0, max: 70 })
  const property = fc.property(size, size, fc.boolean(), (before, count, reused) => {
    const world = createWorld({ capacity: 200 })
    world.spawnMany(before, B)
    if (reused) for (const e of world.spawnMany(count, Health)) world.despawn(e)
    const spawned = world.spawnMany(count, A, Position).sort((a, b) => a - b)
    expect([...world.query(A, Position, not(B), not(Health))]).toEqual(spawned)
    expect([world.query().count, bitecs.query(world.bitecs, [A, Position]).length]).toEqual([before + count, count])
  })
  fc.assert(property, { seed: 25, numRuns: 300 })
})

test('bad parts are refused even if nothing matches', () => {
  const query = createWorld().query(A)
  expectError(() => query.addAll('B'), 'invalid-argument', /A part/)
  expectError(() => query.removeAll(B()), 'invalid-argument', /component/)
})
