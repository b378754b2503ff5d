import { addComponent, getAllEntities } from 'bitecs'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { expectError, expectRefusal, Position } from '../../test/kit'
import { bool, ChildOf, component, createWorld, i32, object, oneOf, relation, string, system } from '..'
import { BUCKETS } from '../component/layout'
import { readSnapshot, writeSnapshot } from '../format/snapshot-file'
import { Handle } from '../slots/entity'
import { engineOf } from '../world/access'

const Tag = component('Tag')
const Name = component('Name', { text: string('nobody') })
const Mood = component('Mood', { is: oneOf('calm', 'cross'), awake: bool(true), age: i32(3) })
const Hooked = component('Hooked', { n: i32 })
const Likes = relation('Likes')
const KINDS = [Position, Tag, Name, Mood, Hooked, ChildOf]
/** Enough that the last of the kinds lie in bitECS's second mask. */
const FILLERS = Array.from({ length: 28 }, (_, i) => component(`Filler${i}`))

/** A world that has done enough of everything to have generated it, if it may. */
function busyWorld(options = {}, kinds = KINDS) {
  const world = createWorld({ capacity: 12, components: [...FILLERS, ...kinds], ...options })
  for (let i = 0; i < 500; i++) world.despawn(world.spawn(...kinds))
  return world
}

const PARTS = [
  (n) => Position({ x: n, y: 0.5 }),
  () => Tag,
  (n) => Name({ text: `No. ${n}` }),
  (n) => Mood({ is: 'cross', awake: n % 2 === 0 }),
  (n) => Hooked({ n }),
  (_, other) => ChildOf({ parent: other }),
  () => undefined,
]
const call = fc.record({
  verb: fc.constantFrom('spawn', 'spawn', 'add', 'add', 'remove', 'despawn', 'link'),
  kind: fc.nat(PARTS.length - 1),
  n: fc.nat(99),
  target: fc.nat(),
})
const round = fc.record({
  where: fc.constantFrom('outside', 'system', 'system', 'each', 'hook', 'frame'),
  calls: fc.array(call, { minLength: 1, maxLength: 8 }),
})

function play(rounds, generateCode) {
  const world = busyWorld({ generateCode })
  const known = [world.spawn(PARTS[0](0)), world.spawn(PARTS[0](0), Name)]
  const log = []
  const run = (calls) => {
    for (const { verb, kind, n, target } of calls) {
      const [entity, other] = [target, n].map((i) => known[i % known.length])
      try {
        if (verb === 'spawn') known.push(world.spawn(PARTS[kind](n, other)))
        else if (verb === 'add') world.add(entity, PARTS[kind](n, other))
        else if (verb === 'remove') world.remove(entity, n % 9 ? KINDS[kind] : PARTS[kind](n, other))
        else if (verb === 'link') world.relation(Likes).link(entity, other)
        else world.despawn(entity)
      } catch (error) {
        log.push(error.message)
      }
    }
  }
  const waiting = {}
  const runWaiting = (where) => run(waiting[where]?.splice(0) ?? [])
  world.onAdd(Hooked, (entity) => {
    log.push(entity)
    runWaiting('hook')
  })
  world.onRemove(Hooked, (entity) => log.push(-entity))
  world.addSystem(system('draw', () => () => runWaiting('frame'), { stage: 'render' }))
  world.addSystem(
    system('play', () => {
      const trackers = [world.changed(Position), world.entered(Tag), world.exited(Mood)]
      return () => {
        log.push(trackers.map((tracker) => [...tracker]))
        runWaiting('system')
        world.query(Position).each((position, entity) => {
          log.push(entity, position.x)
          runWaiting('each')
        })
      }
    }),
  )
  for (const { where, calls } of rounds) {
    waiting[where] = [...calls]
    runWaiting('outside')
    world.step(10)
    world.frame(10, 1)
    log.push(world.hash(), [...world.columns(Name).text].filter(Boolean))
  }
  return [log, known]
}

test('spawn, add, remove and despawn do and refuse the same once they are generated', () => {
  const property = fc.property(fc.array(round, { minLength: 5, maxLength: 15 }), (rounds) => {
    expect(play(rounds, true)).toEqual(play(rounds, false))
  })
  fc.assert(property, { seed: 25, numRuns: 120 })
})

test('a busy world runs generated code for them', () => {
  const world = busyWorld()
  const engine = engineOf(world)
  const plain = [vi.spyOn(engine.insertion, 'spawn'), vi.spyOn(engine.insertion, 'add')]
  plain.push(vi.spyOn(engine.removal, 'remove'), vi.spyOn(engine.removal, 'despawn'))
  const entity = world.spawn(Position({ x: 1 }))
  world.add(entity, Tag)
  world.remove(entity, Position)
  world.despawn(entity)
  expect(plain.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 0, 0])
})

test('a reloaded component that has gained a default object gives one', () => {
  const world = busyWorld({}, [component('Bag', { items: object() })])
  const Bag = component('Bag', { items: object(() => ['rope']) })
  expect([1, 2].map(() => world.get(world.spawn(Bag), Bag).items)).toEqual([['rope'], ['rope']])
})

/** Each sets something up, and gives a way to ask whether it has heard that the entity was despawned. */
const LATECOMERS = {
  'a remove hook'(world, entity) {
    const heard = []
    world.onRemove(Tag, (leaving) => heard.push(leaving))
    return () => heard.includes(entity)
  },
  'an entity field'(world, entity) {
    const child = world.spawn(ChildOf({ parent: entity }))
    return () => !world.isAlive(child)
  },
  'a relation'(world, entity) {
    const [likes, fan] = [world.relation(Likes), world.spawn()]
    likes.link(fan, entity)
    return () => [...likes.targets(fan)].length === 0
  },
  'a component in the second mask'(world, entity) {
    world.add(entity, Position, Mood, Name)
    return () => world.query(Name).count === 0
  },
}

test.each(Object.keys(LATECOMERS))('despawn heeds %s that comes after it was generated', (name) => {
  const world = busyWorld({}, [Tag])
  const entity = world.spawn(Tag)
  const hasHeard = LATECOMERS[name](world, entity)
  expect(hasHeard()).toBe(false)
  world.despawn(entity)
  expect(hasHeard()).toBe(true)
})

test('components whose descriptors share a bucket are told apart', () => {
  const made = Array.from({ length: BUCKETS + 1 }, (_, i) => component(`Made${i}`, { n: i32(i) }))
  const twins = [made[0], made[BUCKETS]]
  const world = busyWorld({}, twins)
  for (const twin of [...twins, ...twins]) {
    const entity = world.spawn(twin)
    expect(twins.map((each) => world.has(entity, each))).toEqual(twins.map((each) => each === twin))
  }
})

test('bitECS hears of changes, even if it is first asked for after they were generated', () => {
  const world = busyWorld()
  const [kept, dropped] = [world.spawn(Tag), world.spawn(Tag)]
  addComponent(world.bitecs, world.slotOf(dropped), {})
  world.despawn(dropped)
  const slots = [kept, world.spawn(Tag)].map((entity) => world.slotOf(entity))
  expect(getAllEntities(world.bitecs)).toEqual(slots)
})

test('generated code refuses memory that is detached', () => {
  const buffers = []
  const allocate = (size) => new Uint8Array(buffers[buffers.push(new ArrayBuffer(size)) - 1])
  const world = busyWorld({ allocate }, [Position])
  const entity = world.spawn()
  structuredClone(buffers, { transfer: buffers })
  expectError(() => world.spawn(Position), 'bad-memory', /detached/)
  expectError(() => world.add(entity, Position), 'bad-memory', /detached/)
})

test.each([
  ['one by one', (world) => [...world.query()].map((entity) => world.despawn(entity))],
  ['in bulk', (world) => world.query().despawnAll()],
])('a slot that has used up its generations is retired by despawning %s', (_, despawn) => {
  const world = busyWorld({ capacity: 3 }, [Tag])
  world.spawnMany(3, Tag)
  const worn = new Uint8Array(Int32Array.of(0, 1, Handle.MaxGeneration, 1).buffer)
  world.restore(writeSnapshot(readSnapshot(world.snapshot()).set('generations', worn)))
  despawn(world)
  expect([1, 2].map(() => world.slotOf(world.spawn(Tag)))).toEqual([3, 1])
  expectRefusal(world, () => world.spawn(Tag), 'world-full', /capacity/)
})

test('what generated code would do is undone with the rest of a runaway hook', () => {
  const world = busyWorld({ capacity: 500 })
  const [kept, doomed] = [world.spawn(Tag), world.spawn(Tag)]
  world.onAdd(Hooked, () => {
    world.spawn(Tag)
    world.remove(kept, Tag)
    world.despawn(doomed)
    world.spawn(Hooked)
  })
  expectRefusal(world, () => world.spawn(Hooked), 'runaway-hooks', /undone/)
})
