import { component, createWorld, f64 } from '@escapement/core'
import { computed, reactive, readonly } from '@vue/reactivity'
import { expect, test, vi } from 'vitest'
import { createActors, IsActor } from '../src'

const Position = component('Position', { x: f64 })

class Walker {
  x = 0
  trail = new Map([[0, [0]]])
  update() {
    this.x++
  }
  save() {
    return { x: this.x, trail: this.trail }
  }
  load(data) {
    Object.assign(this, data)
  }
}

function stored() {
  const world = createWorld()
  const actors = createActors(world, reactive({ components: [Position], kinds: { walker: Walker }, rooms: ['a', 'b'] }))
  const walker = new Walker()
  return { world, actors, walker, store: reactive({ actors, walker }) }
}

test.each([
  ["Vue's proxy", reactive],
  ['any proxy', (group) => new Proxy(group, {})],
])('a group works through %s', (_, wrap) => {
  const { world, actors, walker } = stored()
  const group = wrap(actors)
  group.add(walker)
  group.sync(walker, Position)
  group.moveToRoom(walker, 'b')
  group.switchRoom('b')
  world.step(10)
  world.disableSystem(group.updateSystem)
  world.step(10)
  expect([group.size, group.activeRoom, group.rooms, [...group], walker.x]).toEqual([1, 'b', ['a', 'b'], [walker], 1])
})

test('an actor is the same one bare, reactive or read-only, whichever was added', () => {
  for (const wrap of [(actor) => actor, reactive]) {
    const { actors, walker, store } = stored()
    const entity = actors.add(wrap(walker))
    for (const view of [walker, store.walker, readonly(store).walker]) {
      expect([actors.add(view), actors.entityOf(view), actors.has(view), actors.size]).toEqual([
        entity,
        entity,
        true,
        1,
      ])
    }
    store.actors.remove(store.walker)
    expect(actors.size).toBe(0)
  }
})

test.each(['sync', 'bind'])('%s works on a reactive actor, and a rewind keeps its proxy', (link) => {
  const { world, actors, store } = stored()
  const entity = actors.add(store.walker)
  actors[link](store.walker, Position)
  const snapshot = world.snapshot()
  world.step(10)
  expect(world.get(entity, Position).x).toBe(1)
  world.restore(snapshot)
  expect([store.walker.x, actors.actorOf(entity) === store.walker]).toEqual([0, true])
})

test('hooks and copies go through the proxy that was added, so the UI follows', () => {
  const { world, actors, store } = stored()
  const entity = actors.add(store.walker)
  actors.sync(store.walker, Position)
  const shown = computed(() => store.walker.x)
  expect(shown.value).toBe(0)
  world.set(entity, Position, { x: 5 })
  world.step(10)
  expect(shown.value).toBe(6)
})

test('two copies of the packages share one world: its tags, its components and its restores', async () => {
  vi.resetModules()
  const [core, compat] = [await import('@escapement/core'), await import('../src')]
  const OtherPosition = core.component('Position', { x: core.f64 })
  const { world, actors, walker } = stored()
  const others = compat.createActors(world, { name: 'others', components: [OtherPosition], transient: true })
  const stranger = { x: 5 }
  actors.add(walker)
  actors.bind(walker, OtherPosition)
  const entity = others.add(stranger)
  others.sync(stranger, Position)
  const snapshot = world.snapshot()
  others.add(walker)
  expect(() => others.bind(walker, Position)).toThrow('bound in another group')
  world.remove(entity, IsActor)
  expect([compat.IsActor === IsActor, others.has(stranger)]).toEqual([false, false])
  world.restore(snapshot)
  world.step(10)
  expect([world.query(compat.IsActor, Position).count, others.has(stranger), walker.x]).toEqual([2, true, 1])
})

test('a group can be made in a world that comes through a store', () => {
  const store = reactive({ world: createWorld(), Position })
  const actors = createActors(store.world, { components: [store.Position], kinds: { walker: Walker } })
  const walker = new Walker()
  const entity = actors.add(walker)
  actors.sync(walker, store.Position)
  const snapshot = store.world.snapshot()
  store.world.step(10)
  expect(store.world.get(entity, Position).x).toBe(1)
  store.world.restore(snapshot)
  expect([walker.x, actors.actorOf(entity) === walker]).toEqual([0, true])
})
