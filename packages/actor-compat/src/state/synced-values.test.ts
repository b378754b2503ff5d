import { component, f64, object } from '@escapement/core'
import { migrateSnapshot } from '@escapement/core/replay'
import { expect, test } from 'vitest'
import { rig, thrownBy } from '../../test/rig'

const Position = component('Position', { x: f64 })
const Look = component('Look', { mesh: object({ transient: true }) })

class Car {
  position = { x: 0 }
  save() {}
  load() {
    this.loadedAt = this.position.x
    this.position = { x: -1 }
  }
}

function game() {
  const made = rig({ components: [Position, Look], kinds: { car: Car }, rooms: ['road', 'garage'] })
  const park = (room = 'road') => {
    const car = new Car()
    const id = made.actors.add(car, { room })
    made.actors.sync(car, Position, { x: 'position.x' })
    return { car, id }
  }
  return { ...made, park }
}

test('a restore syncs again, and sets the properties both before and after load', () => {
  const [source, target] = [game(), game()]
  const { id } = source.park()
  source.world.set(id, Position, { x: 5 })
  target.world.restore(source.world.snapshot())
  const car = target.actors.actorOf(id)
  expect([car.loadedAt, car.position.x, target.world.hash()]).toEqual([5, 5, source.world.hash()])
  car.position.x = 6
  target.tick()
  expect(target.world.get(id, Position).x).toBe(6)
})

test.each(['road', 'garage'])('in the %s, writes that have not been copied yet survive a save', (room) => {
  const [source, target] = [game(), game()]
  const [dragged, pushed] = [source.park(room), source.park(room)]
  dragged.car.position.x = 3
  source.world.set(pushed.id, Position, { x: 4 })
  target.world.restore(source.world.snapshot())
  expect(target.world.hash()).toBe(source.world.hash())
  target.actors.thawRoom(room)
  target.tick()
  expect([dragged, pushed].map(({ id }) => target.world.get(id, Position).x)).toEqual([3, 4])
  expect([...target.actors].map(({ position }) => position.x)).toEqual([3, 4])
})

test('drawing a frame does not alter the hash', () => {
  const { world, park } = game()
  const { car, id } = park()
  car.save = () => car.position.x
  world.set(id, Position, { x: 5 })
  const hash = world.hash()
  world.frame(10, 0)
  expect(world.hash()).toBe(hash)
})

test('a transient field is filled again from its property', () => {
  const { world, actors, park, tick } = game()
  const { car, id } = park()
  car.mesh = new Date(0)
  actors.sync(car, Look)
  const snapshot = world.snapshot()
  actors.remove(car)
  world.restore(snapshot)
  tick()
  expect([car.mesh, world.get(id, Look).mesh]).toEqual([new Date(0), new Date(0)])
})

test.each([
  ['a path that the actor lacks', ({ syncs }) => Object.assign(syncs[0].paths, { x: 'place.x' }), 'sync-failed'],
  ['a path through a method', ({ syncs }) => Object.assign(syncs[0].paths, { x: 'toString.call' }), 'sync-failed'],
  ['a path to a prototype', ({ syncs }) => Object.assign(syncs[0].paths, { x: '__proto__.x' }), 'unsyncable'],
  ['an unlisted component', ({ syncs }) => Object.assign(syncs[0], { component: 'Speed' }), 'snapshot-mismatch'],
  ['a sync that is not listed', ({ syncs }) => syncs.pop(), 'snapshot-mismatch'],
  ['one sync twice', ({ rooms }) => rooms[0].actors[0].synced.push(0), 'snapshot-mismatch'],
])('a snapshot with %s is refused', (_, damage, code) => {
  const { world, park } = game()
  const { car } = park()
  const hash = world.hash()
  const damaged = migrateSnapshot(world.snapshot(), ({ states }) => void damage(states.actors))
  expect(thrownBy(() => world.restore(damaged)).cause.code).toBe(code)
  expect([world.hash(), car.position.x, Object.hasOwn(car.toString, 'call')]).toEqual([hash, 0, false])
})
