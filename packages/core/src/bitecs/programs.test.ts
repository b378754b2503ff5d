import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ChildOf, component, createWorld, i32, not, system } from '..'

const { addComponent, addEntity, hasComponent, Not, observe, Or, query, removeComponent, removeEntity } = bitecs
const OURS = ['Red', 'Green'].map((name) => component(name, { n: i32 }))

/** A plain component that keeps a number as ours do. */
function numbered(raw) {
  const plain = { n: [] }
  observe(raw, bitecs.onSet(plain), (id, { n }) => {
    plain.n[id] = n
  })
  observe(raw, bitecs.onGet(plain), (id) => ({ n: plain.n[id] }))
  return plain
}

/** Plays steps on a bitECS world. Entities are named by the order in which they were made. */
function player(raw, [Red, Green], despawn) {
  const [Blue, Tag] = [numbered(raw), {}]
  const components = [Red, Green, Blue]
  const ids = []
  const nameOf = (id) => ids.lastIndexOf(id)
  const living = () => [...bitecs.getAllEntities(raw)].sort((a, b) => nameOf(a) - nameOf(b))
  let heard = []
  const onTargetRemoved = (_, subject, target) => heard.push(`${nameOf(subject)} lost ${nameOf(target)}`)
  const relations = [{ onTargetRemoved }, { exclusive: true }, { autoRemoveSubject: true }].map((options) =>
    bitecs.createRelation(options),
  )
  const queries = [[Red], [Red, Blue], [Green, Not(Red)], [Or(Green, Tag)], [relations[0](bitecs.Wildcard)]]
  for (const [q, terms] of queries.entries()) {
    observe(raw, bitecs.onAdd(...terms), (id) => heard.push(`${nameOf(id)} joins ${q}`))
    observe(raw, bitecs.onRemove(...terms), (id) => heard.push(`${nameOf(id)} leaves ${q}`))
  }
  const spawn = (id = addEntity(raw)) => ids[ids.push(id) - 1]
  // An observer that acts.
  observe(raw, bitecs.onAdd(Green, Blue), (id) => addComponent(raw, id, Tag))
  const isPrefab = (id) => hasComponent(raw, id, bitecs.Prefab)

  const acts = {
    spawn: (_, __, kind, n) => bitecs.setComponent(raw, spawn(), components[kind], { n }),
    prefab: (_, __, kind, n) => bitecs.setComponent(raw, spawn(bitecs.addPrefab(raw)), components[kind], { n }),
    instance: (id) => isPrefab(id) && addComponent(raw, spawn(), bitecs.IsA(id)),
    set: (id, _, kind, n) => bitecs.setComponent(raw, id, components[kind], { n }),
    remove: (id, _, kind) => removeComponent(raw, id, components[kind], Tag),
    // Toward the older, since bitECS itself recurses for ever on a cycle.
    link: (id, other, kind) =>
      nameOf(other) < nameOf(id) && !isPrefab(id) && addComponent(raw, id, relations[kind](other)),
    unlink: (id, other, kind) => removeComponent(raw, id, relations[kind](other)),
    removeEntity: (id) => removeEntity(raw, id),
    despawn,
  }

  return ([act, first, second, kind, n]) => {
    const alive = living()
    heard = []
    acts[alive.length > 0 ? act : 'spawn'](alive[first % alive.length], alive[second % alive.length], kind, n)
    return {
      heard: heard.sort(),
      matches: queries.map((terms) => [...query(raw, terms)].map(nameOf).sort()),
      entities: living().map((id) => [
        nameOf(id),
        components.map((each) => bitecs.getComponent(raw, id, each)?.n),
        relations.map((each) => bitecs.getRelationTargets(raw, id, each).map(nameOf).sort()),
      ]),
    }
  }
}

const ACTS = [
  'spawn',
  'spawn',
  'prefab',
  'instance',
  'set',
  'set',
  'remove',
  'link',
  'link',
  'unlink',
  'removeEntity',
  'despawn',
]
const step = fc.tuple(fc.constantFrom(...ACTS), fc.nat(30), fc.nat(30), fc.nat(2), fc.nat(99))

function onPlainWorld(steps) {
  const raw = bitecs.createWorld()
  try {
    return steps.map(player(raw, [numbered(raw), numbered(raw)], (id) => removeEntity(raw, id)))
  } catch (error) {
    // bitECS itself can fail to make an instance of a prefab whose earlier instances are gone.
    fc.pre(!error.message.includes('does not exist in the world'))
    throw error
  }
}

test.each(['outside', 'inside'])('random bitECS programs run %s a system as on a plain bitECS world', (place) => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 60 }), (steps) => {
      const expected = onPlainWorld(steps)

      const world = createWorld({ capacity: 128 })
      const raw = world.bitecs
      const play = player(raw, OURS, (slot) => world.despawn(world.entityAt(slot)))
      const run = () => {
        for (const [i, each] of steps.entries()) expect(play(each)).toEqual(expected[i])
      }
      if (place === 'outside') run()
      else {
        world.addSystem(system('old', () => run))
        world.step(10)
      }

      const all = [...bitecs.getAllEntities(raw)].sort((a, b) => a - b)
      expect(world.query().slots()).toEqual(all)
      for (const each of OURS)
        expect(world.query(each).slots()).toEqual(all.filter((id) => hasComponent(raw, id, each)))
    }),
    { seed: 15, numRuns: 150 },
  )
})

test('whatever observers and hooks do or throw, the world and bitECS agree afterwards', () => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.noBias(fc.nat(9999))), (dice) => {
      const roll = (sides) => dice.next().value % sides
      const world = createWorld({ capacity: 24, components: OURS })
      const raw = world.bitecs
      const Inside = Object.assign(bitecs.createRelation({ autoRemoveSubject: true }), { transient: true })
      const saves = [world.snapshot()]
      const ours = () => OURS[roll(2)]
      const slot = () => world.query().slots()[roll(world.query().count || 1)] ?? 1
      const acts = [
        () => addEntity(raw, ours()),
        () => world.spawnMany(1 + roll(3), ...OURS),
        (id) => addComponent(raw, id, ours()),
        (id) => world.add(world.entityAt(id), ours(), ChildOf({ parent: world.entityAt(slot()) })),
        (id) => addComponent(raw, id, Inside(slot())),
        (id) => removeComponent(raw, id, ours()),
        (id) => world.remove(world.entityAt(id), ...OURS),
        (id) => removeEntity(raw, id),
        (id) => world.despawn(world.entityAt(id)),
        () => saves.push(world.snapshot()),
        () => world.restore(saves[roll(saves.length)]),
      ]
      let budget = 0
      const react = (id) => void (budget-- > 0 && acts[roll(acts.length)](roll(2) ? id : slot()))
      const terms = [[OURS[0]], OURS, [Not(OURS[1])]]
      for (const each of terms) for (const on of [bitecs.onAdd, bitecs.onRemove]) observe(raw, on(...each), react)
      for (const on of ['onAdd', 'onRemove']) world[on](OURS[1], (entity) => react(world.slotOf(entity)))

      for (let turn = 0; turn < 40; turn++) {
        budget = roll(6)
        try {
          acts[roll(acts.length)](slot())
        } catch (error) {
          // The second is bitECS's own answer to a dead entity.
          expect(`${error.name} ${error.message}`).toMatch(/^CoreError |does not exist in the world/)
        }
        budget = 0
        const all = world.query().slots()
        const sorted = (ids) => [...ids].sort((a, b) => a - b)
        expect(sorted(bitecs.getAllEntities(raw))).toEqual(all)
        for (const each of OURS) {
          const listed = all.filter((id) => bitecs.getEntityComponents(raw, id).includes(each))
          expect([sorted(query(raw, [each])), listed]).toEqual(Array(2).fill(world.query(each).slots()))
        }
        expect(sorted(query(raw, terms[2]))).toEqual(world.query(not(OURS[1])).slots())
      }
      createWorld({ capacity: 24, components: [...OURS, ChildOf] }).restore(world.snapshot())
    }),
    { seed: 16, numRuns: 150 },
  )
})
