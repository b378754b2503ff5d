import { expect, test } from 'vitest'
import { A, Position, steps } from '../../test/kit'
import { component, createWorld, event, object, system } from '..'
import { createRollback } from '../replay'

const View = component('View', { mesh: object() }, { transient: true })
const Sprite = component('Sprite', { image: object({ transient: true }) })
const Chat = event('Chat')

/** Runs a frame, and gives what a frame system then sees as exited, entered and changed. */
function viewer(world) {
  let seen = []
  const setup = () => {
    const trackers = [world.exited(Position), world.entered(Position), world.changed(Position)]
    return () => {
      seen = trackers.map((tracker) => [...tracker])
    }
  }
  world.addSystem(system('view', setup, { stage: 'render' }))
  return () => {
    world.frame(10, 0)
    return seen
  }
}

test('after a restore, a frame system sees a change only where a value differs', () => {
  const world = createWorld()
  const look = viewer(world)
  const all = world.spawnMany(100, Position({ y: Number.NaN }))
  const snapshot = world.snapshot()
  world.columns(Position).x[world.slotOf(all[7])] = 1
  look()
  world.set(all[9], Position, {})
  world.restore(snapshot)
  expect(look()).toEqual([[], [], [all[7], all[9]]])
})

test.each([
  ['a transient component', (world, e) => world.add(e, View), true],
  ['nothing transient', () => {}, false],
])('an entity with %s that a rollback takes away and brings back %#', (_, dress, reported) => {
  const world = createWorld()
  const look = viewer(world)
  const old = world.spawn(Position, View)
  world.addSystem(
    system(
      'gun',
      () =>
        ({ tick }) =>
          tick === 2 && world.spawn(Position),
    ),
  )
  const rollback = createRollback(world, { pastTicks: 8 })
  steps(world, 4)
  const [, bullet] = world.query(Position)
  dress(world, bullet)
  look()
  rollback.input(1, Chat)
  const expected = reported ? [bullet] : []
  expect([look().slice(0, 2), world.has(old, View)]).toEqual([[expected, expected], true])
  expect(look()).toEqual([[], [], []])
})

test.each([
  ['despawned', (world, e) => world.despawn(e)],
  ['despawned in bulk', (world) => world.query(A).despawnAll()],
  ['stripped of a component with a transient field', (world, e) => world.remove(e, Sprite)],
])('one that is %s and restored between two frames has exited and entered', (_, lose) => {
  const world = createWorld()
  const look = viewer(world)
  const e = world.spawn(A, Position, Sprite({ image: 'loaded' }))
  const snapshot = world.snapshot()
  look()
  lose(world, e)
  world.restore(snapshot)
  expect(look().slice(0, 2)).toEqual([[e], [e]])
})

test('without a restore, or with a refused one, losing transient data is no exit', () => {
  const world = createWorld()
  const look = viewer(world)
  const empty = world.snapshot()
  const e = world.spawn(Position, Sprite, View)
  world.addState('picky', { save: () => 1, load: (data) => () => data ?? JSON.parse('{') })
  look()
  world.remove(e, Sprite)
  expect(() => world.restore(empty)).toThrow('picky')
  expect(look()).toEqual([[], [], []])
})
