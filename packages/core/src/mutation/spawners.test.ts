import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Position } from '../../test/kit'
import { child, component, createWorld, entity, f32, i32, prefab, string, system } from '..'
import { BUCKETS } from '../component/layout'
import { hotSystems } from '../hot'
import { engineOf } from '../world/access'

const Tag = component('Tag')
const Name = component('Name', { text: string('nobody') })
const Owner = component('Owner', { of: entity, share: i32(100) })
const Reloaded = component('Owner', { of: entity, share: i32(50) })
const Wide = component('Wide', Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`f${i}`, i32(i)])))
const bullet = (n, ...more) => prefab('Bullet', Position({ x: n, y: 1 }), Tag, ...more)

/** Spawned often enough to be generated. */
const BUSY = [
  () => [],
  (n) => [Position({ x: n }), Tag, Name({ text: `No. ${n}` })],
  (n) => [bullet(n)],
  (n) => [bullet(n), Position({ y: n }), Position],
  (n, other) => [Owner({ of: other }), Position, Owner({ share: n })],
  (n, other) => [Reloaded({ of: other }), Tag, Position({ x: n })],
  (n, other) => [Owner({ of: other, share: n })],
  (n) => [Wide({ f1: n, f38: n }), Wide({ f39: n })],
]
/** Much like those. */
const OTHERS = [
  (n) => [bullet(n, child(Name))],
  (n) => [bullet(n, Name)],
  (n) => [Position({ x: n }), Tag],
  (n) => [Position({ x: n }), Tag, undefined],
  (n) => [Owner, Position({ x: n }), Reloaded],
]
const LISTS = [...BUSY, ...OTHERS]

function busyWorld(lists, options = {}) {
  const world = createWorld({ capacity: 12, ...options })
  const first = world.spawn()
  for (const list of lists) for (let i = 0; i < 510; i++) world.despawn(world.spawn(...list(i, first)))
  return { world, first }
}

const call = fc.record({
  where: fc.constantFrom('outside', 'outside', 'system', 'frame', 'hook'),
  verb: fc.constantFrom('spawn', 'spawn', 'spawn', 'spawn', 'spawn', 'despawn', 'despawn', 'onAdd'),
  list: fc.nat(LISTS.length - 1),
  n: fc.nat(99),
})

function play(calls, generateCode) {
  const { world, first } = busyWorld(BUSY, { generateCode })
  const Trigger = component('Trigger')
  const [known, log, waiting] = [[first], [], {}]
  const run = (where) => {
    const { verb, list, n } = waiting[where] ?? {}
    const other = known[n % known.length]
    waiting[where] = undefined
    try {
      if (verb === 'spawn') known.push(world.spawn(...LISTS[list](n, other)))
      else if (verb === 'despawn') world.despawn(other)
      else if (verb && where === 'outside') world.onAdd([Tag, Name, Wide][n % 3], (gainer) => log.push(gainer))
    } catch (error) {
      log.push(error.message)
    }
  }
  world.onAdd(Trigger, () => run('hook'))
  world.addSystem(system('draw', () => () => run('frame'), { stage: 'render' }))
  world.addSystem(
    system('play', () => {
      const moved = world.changed(Position)
      return () => {
        log.push([...moved])
        run('system')
      }
    }),
  )
  for (const each of calls) {
    waiting[each.where] = each
    run('outside')
    if (world.isAlive(first)) {
      world.add(first, Trigger)
      world.remove(first, Trigger)
    }
    world.step(10)
    world.frame(10, 1)
    log.push(world.hash())
  }
  return [log, known]
}

test('a list of parts spawns and is refused the same once it is generated', () => {
  const property = fc.property(fc.array(call, { minLength: 20, maxLength: 50 }), (calls) => {
    expect(play(calls, true)).toEqual(play(calls, false))
  })
  fc.assert(property, { seed: 25, numRuns: 30 })
})

test('a busy world runs generated code for each of its lists', () => {
  const { world, first } = busyWorld(BUSY)
  const create = vi.spyOn(engineOf(world).structure, 'create')
  for (const list of BUSY) world.spawn(...list(1, first))
  expect(create).not.toHaveBeenCalled()
})

test('lists with one hash are told apart', () => {
  const made = Array.from({ length: BUCKETS + 1 }, (_, i) => component(`Made${i}`))
  const { world } = busyWorld([() => [Tag, made[0]]])
  const twin = world.spawn(Tag, made[BUCKETS])
  expect([world.has(twin, made[0]), world.has(twin, made[BUCKETS])]).toEqual([false, true])
})

test('a list whose component has since gained a field gives that field too', () => {
  const load = (fields) => {
    const Ship = component('Ship', fields)
    return { Ship, systems: [system('fly', (world) => world.query(Ship) && (() => {}))] }
  }
  const old = load({ x: f32 })
  const { world } = busyWorld([() => [old.Ship, Tag]])
  world.addSystem(old.systems[0])
  const hot = hotSystems(world, old.systems)
  const next = load({ x: f32, speed: f32(5) })
  hot.swap(next.systems)
  expect(world.get(world.spawn(old.Ship({ x: 3 }), Tag), next.Ship)).toEqual({ x: 3, speed: 5 })
})
