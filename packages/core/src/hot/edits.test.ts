import { expect, test } from 'vitest'
import { expectRefusal, steps } from '../../test/kit'
import {
  array,
  attach,
  component,
  createWorld,
  entity,
  f32,
  i32,
  NO_ENTITY,
  object,
  oneOf,
  plainData,
  read,
  relation,
  resource,
  string,
  system,
  vec2,
} from '..'
import { captureWorld, joinPieces } from '../extend'
import { createRollback } from '../replay'
import { hotSystems } from '.'

/** One version of a module. */
function load(fields, options) {
  const Ship = component('Ship', fields, options)
  const fly = system('fly', (world) => {
    const ships = world.query(Ship)
    return () => ships.each((ship) => (ship.x += ship.speed ?? 1))
  })
  return { Ship, systems: [fly] }
}

function play(game, options) {
  const world = createWorld(options)
  for (const each of game.systems) world.addSystem(each)
  const ships = world.spawnMany(1500, game.Ship)
  const hot = hotSystems(world, game.systems)
  steps(world, 2)
  return { world, hot, ships, ship: ships[1200] }
}

const more = () => ({
  speed: f32(5),
  x: f32,
  name: string('Ada'),
  cargo: object(() => ['tea'], { codec: plainData }),
  foe: entity,
  aim: vec2({ x: 1, y: 2 }),
  mood: oneOf('calm', 'cross')('cross'),
  crew: array(entity, 2),
})

test.each([true, false])('added fields give the state that a save would (generateCode: %s)', (generateCode) => {
  const old = load({ x: f32 })
  const { world, hot, ship, ships } = play(old, { generateCode })
  for (let i = 0; i < 600; i++) world.get(ship, old.Ship)
  const save = world.snapshot()
  const next = load(more())
  hot.swap(next.systems)
  expect(world.get(ship, next.Ship)).toEqual({
    x: 2,
    speed: 5,
    name: 'Ada',
    cargo: ['tea'],
    foe: NO_ENTITY,
    aim: { x: 1, y: 2 },
    mood: 'cross',
    crew: [NO_ENTITY, NO_ENTITY],
  })
  expect(world.get(ships[0], next.Ship).cargo).not.toBe(world.get(ship, next.Ship).cargo)

  const fresh = play(next).world
  fresh.restore(save)
  for (const each of [world, fresh]) {
    const foe = each.spawn(next.Ship({ x: 1, speed: 2 }))
    each.set(ship, next.Ship, { foe, crew: [ship, foe] })
    steps(each, 2)
    each.despawn(foe)
  }
  expect(world.get(ship, next.Ship)).toMatchObject({ x: 12, foe: NO_ENTITY })
  expect(world.hash()).toBe(fresh.hash())
  fresh.restore(world.snapshot())
  expect(fresh.hash()).toBe(world.hash())
})

test('code that was not loaded again goes on with its old descriptor, query, columns and attachment', () => {
  const old = load({ x: f32 })
  const { world, hot, ship } = play(old)
  const [ships, { x }, blended] = [world.query(old.Ship), world.columns(read(old.Ship)), world.interpolated(old.Ship)]
  const push = () => ships.each((it) => (it.x += 100))
  const labels = attach(world, old.Ship, { create: (values) => values.name })
  world.columns(old.Ship)
  const changed = []
  const watch = () => {
    const changes = world.changed(old.Ship)
    return () => void changed.push(changes.count)
  }
  world.addSystem(system('watch', watch, { stage: 'render' }))
  push()
  world.frame(16, 1)

  for (const fields of [{ x: f32, speed: f32(5) }, more()]) hot.swap(load(fields).systems)
  const { Ship } = load(more())
  push()
  world.step(10)
  world.frame(16, 0.5)
  const slot = world.slotOf(ship)
  expect([x[slot], blended.x[slot], world.interpolated(Ship).speed[slot]]).toEqual([207, 204.5, 5])
  expect([labels.get(ship), changed.at(-1)]).toEqual(['Ada', 1500])
  expect(world.get(world.spawn(old.Ship({ x: 3 })), Ship)).toMatchObject({ x: 3, speed: 5, cargo: ['tea'] })
})

test('a busy component that gains fields gives them to what is spawned next, and keeps its hooks', () => {
  const old = load({ x: f32 })
  const { world, hot } = play(old)
  for (let i = 0; i < 600; i++) world.despawn(world.spawn(old.Ship))
  const gone = []
  world.onRemove(old.Ship, (ship) => gone.push(ship))
  const next = load({ x: f32, speed: f32(5) })
  hot.swap(next.systems)
  const ship = world.spawn(old.Ship({ x: 3 }))
  expect(world.get(ship, next.Ship)).toEqual({ x: 3, speed: 5 })
  world.remove(ship, next.Ship)
  expect(gone).toEqual([ship])
})

test('a capture from before a field was added still encodes, and the next brings the field', () => {
  const { world, hot } = play(load({ x: f32 }))
  const [earlier, file] = [captureWorld(world), world.snapshot()]
  hot.swap(load(more()).systems)
  const pieces = earlier.changesSince()
  expect(joinPieces(pieces)).toEqual(file)
  expect(joinPieces(new Map([...pieces, ...captureWorld(world).changesSince(earlier)]))).toEqual(world.snapshot())
})

test('a choice may be added at the end of its list, and nowhere else', () => {
  const withMoods = (...moods) => load({ x: f32, aim: vec2, mood: oneOf(...moods) })
  const old = withMoods('calm', 'cross')
  const { world, hot, ship } = play(old)
  world.set(ship, old.Ship, { mood: 'cross' })
  const next = withMoods('calm', 'cross', 'wild')
  hot.swap(next.systems)
  const wild = world.spawn(next.Ship({ mood: 'wild' }))
  const cross = world.spawn(old.Ship({ mood: 'cross', aim: { x: 3, y: 4 } }))
  world.step(10)
  expect([ship, wild, cross].map((it) => world.get(it, next.Ship).mood)).toEqual(['cross', 'wild', 'cross'])
  expect(world.get(cross, next.Ship).aim).toEqual({ x: 3, y: 4 })
  expectRefusal(world, () => hot.swap(withMoods('wild', 'calm', 'cross').systems), 'needs-reload', /Ship.mood was/)
})

test('a tag gains its first field', () => {
  const world = createWorld()
  const Tag = component('Boss')
  world.spawn(Tag)
  world.query(Tag).each(() => {})
  const hot = hotSystems(world, [])
  const Boss = component('Boss', { rage: i32(4) })
  hot.swap([])
  const seen = []
  world.query(Boss).each((boss) => seen.push(boss.rage))
  expect(seen).toEqual([4])
})

test('a swap that fails takes its fields back', () => {
  const old = load({ x: f32 })
  const { world, hot, ship } = play(old)
  const rollback = createRollback(world, { pastTicks: 8 })
  world.interpolated(old.Ship)
  steps(world, 2)
  const file = world.snapshot()
  const typo = system('typo', () => null.x)
  expectRefusal(world, () => hot.swap([...load(more()).systems, typo]), 'system-failed', /typo/)
  expect(world.snapshot()).toEqual(file)
  rollback.seek(3)
  world.step(10)
  world.despawn(world.spawn(old.Ship))
  expect(world.get(ship, old.Ship)).toEqual({ x: 4 })

  const mended = load({ x: f32, fuel: i32(9) })
  hot.swap(mended.systems)
  expect(world.get(ship, mended.Ship)).toEqual({ x: 4, fuel: 9 })
})

test('a rollback keeps its past through new code, and starts anew at a new field', () => {
  const { world, hot, ship } = play(load({ x: f32 }))
  const rollback = createRollback(world, { pastTicks: 8 })
  steps(world, 3)
  hot.swap(load({ x: f32(1) }).systems)
  expect(rollback.firstTick).toBe(2)
  const next = load(more())
  hot.swap(next.systems)
  expect(rollback.firstTick).toBe(5)
  steps(world, 3)
  rollback.seek(6)
  expect(world.get(ship, next.Ship).x).toBe(10)
})

test('a component that no set-up mentions gains its field too, in a world that cannot be saved', () => {
  const world = createWorld()
  const lamp = world.spawn(component('Lamp', { mesh: object() }))
  const hot = hotSystems(world, [])
  world.step(10)
  const Lamp = component('Lamp', { mesh: object(), lux: i32(3) })
  hot.swap([])
  expect(world.get(lamp, Lamp).lux).toBe(3)
})

test('a saved resource gains the keys of its first value', () => {
  const stats = (first) => resource('Stats', () => first, { codec: plainData })
  const world = createWorld()
  const handle = world.resource(stats({ gold: 0 }))
  handle.value.gold = 12
  const hot = hotSystems(world, [])
  const Stats = stats({ gold: 1, lives: 3 })
  expectRefusal(world, () => hot.swap([system('typo', () => null.x)]), 'system-failed', /typo/)
  hot.swap([])
  expect(handle.value).toEqual({ gold: 12, lives: 3 })
  expect(world.resource(Stats)).toBe(handle)
})

test.each([
  [{ coins: 0 }, /Purse.gold is gone/],
  [{ gold: { coins: 0 } }, /Purse.gold was of type number, and is now of type object/],
])('a key of a resource that is renamed or retyped says to reload, until it is undone: %j', (first, message) => {
  const purse = (first) => resource('Purse', () => first, { codec: plainData })
  const world = createWorld()
  const handle = world.resource(purse({ gold: 0 }))
  handle.value.gold = 12
  const hot = hotSystems(world, [])
  purse(first)
  expectRefusal(world, () => hot.swap([]), 'needs-reload', message)
  purse({ gold: 5 })
  hot.swap([])
  expect(handle.value).toEqual({ gold: 12 })
})

test.each([
  [() => load({ y: f32 }), /Ship.x was f32, and is now absent/],
  [() => load({ x: i32, y: f32 }), /Ship.x was f32, and is now i32/],
  [() => load({ x: f32, 0: f32 }), /gained field 0/],
  [() => load({ x: f32 }, { transient: true }), /Ship is now transient/],
  [() => relation('Likes', { much: f32 }), /relation Likes has gained a field/],
  [() => resource('Wind', () => 0, { transient: true }), /resource Wind was/],
])('another change of shape says to reload, until it is undone: %#', (edit, message) => {
  const define = () => [relation('Likes'), resource('Wind', () => 0, { codec: plainData })]
  const { world, hot, ship } = play(load({ x: f32 }))
  const [Likes, Wind] = define()
  world.relation(Likes)
  world.resource(Wind)
  hot.swap([])
  edit()
  for (let i = 0; i < 2; i++) expectRefusal(world, () => hot.swap([]), 'needs-reload', message)
  define()
  const undone = load({ x: f32 })
  hot.swap(undone.systems)
  world.step(10)
  expect(world.get(ship, undone.Ship)).toEqual({ x: 3 })
})

test("another world's component of the same name is no edit", () => {
  const game = load({ x: f32 })
  component('Ship', { sails: i32 })
  const { world, hot, ship } = play(game)
  hot.swap([...game.systems])
  const next = load({ x: f32 })
  component('Ship', { sails: i32 })
  hot.swap(next.systems)
  expect(world.get(ship, next.Ship)).toEqual({ x: 2 })
})
