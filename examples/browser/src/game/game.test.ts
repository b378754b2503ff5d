import { InFrozenRoom } from '@escapement/actor-compat'
import { not } from '@escapement/core'
import { createRecorder, createRollback, findDesync, openReplay } from '@escapement/core/replay'
import { expect, test, vi } from 'vitest'
import { Firefly, Following, Lamp, Lantern, Lodged, Night, Position, Startled, Wings } from './components'
import { createGame } from './game'
import { Flash, Steer } from './inputs'
import { FIREFLIES_PER_ROOM, LAMP_SIZE, WIDTH } from './map'

const STEP_MS = 1000 / 60
const nightOf = (world) => world.resource(Night).value
const playerOf = (world) => [...world.query(Lantern)][0]
const here = (world, component) => [...world.query(component, not(InFrozenRoom))]

/** Plays as a person might: sweeps the room for fireflies, takes them to a dark lamp, and leaves when there is none. */
function play(world) {
  const player = world.get(playerOf(world), Position)
  const distance = (entity) => {
    const { x, y } = world.get(entity, Position)
    return Math.abs(x - player.x) + Math.abs(y - player.y)
  }
  const lamp = here(world, Lamp).find((entity) => world.get(entity, Lamp).fireflies < LAMP_SIZE)
  const followers = world.query(Following).count
  let target = { x: nightOf(world).room === 'meadow' ? WIDTH + 50 : -50, y: 300 }
  if (lamp && (followers > 150 || (followers > 10 && distance(lamp) < 150))) target = world.get(lamp, Position)
  else if (lamp) {
    const [wild] = world.query(Firefly, not(Following), not(Lodged), not(Startled), not(InFrozenRoom))
    target = world.get(wild, Position)
  }
  const toward = (gap) => (Math.abs(gap) < 15 ? 0 : Math.sign(gap))
  world.emit(Steer, { x: toward(target.x - player.x), y: toward(target.y - player.y) })
  if (here(world, Wings).some((moth) => distance(moth) < 70)) world.emit(Flash)
}

function playUntil(world, done, stepMs = STEP_MS) {
  while (!done()) {
    expect(nightOf(world).seconds).toBeLessThan(300)
    play(world)
    world.step(stepMs)
  }
  return world
}

function snapshotsOfANight() {
  const world = createGame(1)
  const rollback = createRollback(world, { pastTicks: 20 })
  const justBefore = (moment) => {
    playUntil(world, moment)
    const { tick } = world
    rollback.seek(tick - 15)
    const snapshot = world.snapshot()
    rollback.seek(tick)
    return snapshot
  }
  return [
    justBefore(() => world.query(Lodged).count > 0),
    justBefore(() => nightOf(world).room === 'grotto'),
    justBefore(() => nightOf(world).number === 2),
  ]
}

test('nothing desyncs at the start, at a lamp, in the door or as a new night begins', () => {
  for (const snapshot of [createGame(1).snapshot(), ...snapshotsOfANight()]) {
    const create = () => {
      const world = createGame(1)
      world.restore(snapshot)
      return world
    }
    expect(findDesync(create, { ticks: 25, inputs: play })).toBeUndefined()
  }
})

test('a whole night uses no Math function that differs between engines', ({ onTestFinished }) => {
  const exact = ['abs', 'ceil', 'clz32', 'floor', 'fround', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc']
  const others = Object.getOwnPropertyNames(Math).filter((name) => /^[a-z]/.test(name) && !exact.includes(name))
  const spies = others.map((name) => vi.spyOn(Math, name))
  onTestFinished(() => vi.restoreAllMocks())
  const world = createGame(2)
  playUntil(world, () => nightOf(world).number === 2)
  expect(others).toContain('sin')
  expect(others.filter((_, i) => spies[i].mock.calls.length > 0)).toEqual([])
})

test.each([10, 60, 120])('a night can be won at %i Hz, and the next has dark lamps and more moths', (hz) => {
  const world = createGame(3)
  const moths = world.query(Wings).count
  playUntil(world, () => nightOf(world).wonAt > 0, 1000 / hz)
  expect(world.query(Lodged).count).toBe(6 * LAMP_SIZE)
  playUntil(world, () => nightOf(world).number === 2, 1000 / hz)
  expect([...world.query(Lamp)].map((lamp) => world.get(lamp, Lamp).fireflies)).toEqual([0, 0, 0, 0, 0, 0])
  expect(world.query(Wings).count).toBe(moths + 2)
  expect(world.query(Firefly).count).toBe(2 * FIREFLIES_PER_ROOM)
})

test('followers come through the door, and the room left behind stands still', () => {
  const world = createGame(4)
  world.emit(Steer, { x: 1, y: 0 })
  for (let tick = 0; tick < 300 && nightOf(world).room === 'meadow'; tick++) world.step(STEP_MS)
  const followers = world.query(Following).count
  expect(followers).toBeGreaterThan(0)
  expect(here(world, Firefly)).toHaveLength(FIREFLIES_PER_ROOM + followers)

  const positions = (entities) => entities.map((entity) => world.get(entity, Position))
  const behind = [...world.query(InFrozenRoom)]
  const before = { behind: positions(behind), moths: positions(here(world, Wings)) }
  world.step(STEP_MS)
  expect(positions(behind)).toEqual(before.behind)
  expect(positions(here(world, Wings))).not.toEqual(before.moths)
})

test.each([
  ['scatters the followers', false],
  ['is driven off by a flash', true],
])('a moth that reaches the player %s', (_, flash) => {
  const world = createGame(5)
  playUntil(world, () => world.query(Following).count > 100)
  const { x, y } = world.get(playerOf(world), Position)
  world.set(here(world, Wings)[0], Position, { x: x + 10, y })
  world.set(playerOf(world), Lantern, { flashedAt: -10 })
  if (flash) world.emit(Flash)
  world.step(STEP_MS)
  expect(world.query(Following).count > 100).toBe(flash)
})

test('a recording of a night, with a rewind back through the door, plays to the same hash', () => {
  const world = createGame(6)
  const rollback = createRollback(world, { pastTicks: 30 })
  const recorder = createRecorder(world)
  playUntil(world, () => nightOf(world).room === 'grotto')
  rollback.seek(rollback.firstTick)
  expect(nightOf(world).room).toBe('meadow')
  playUntil(world, () => nightOf(world).number === 2, 50)

  const copy = createGame(0)
  expect(openReplay(copy, recorder.save()).run()).toBeUndefined()
  expect(copy.hash()).toBe(world.hash())
})
