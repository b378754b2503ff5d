import { bool, component, entity, f64, object, string, system, u8 } from '@escapement/core'
import { expect, test } from 'vitest'
import { rig, thrownBy } from '../../test/rig'
import { createActors } from '..'

const Position = component('Position', { x: f64, y: f64(7) })
const Velocity = component('Velocity', { x: f64, y: f64 })
const Stats = component('Stats', { hp: u8, angry: bool, title: string, bag: object(), prey: entity })
const components = [Position, Velocity, Stats]

function bound(actor = { x: 1, y: 2 }) {
  const game = rig({ components })
  const id = game.actors.add(actor)
  game.actors.bind(actor, Position)
  return { ...game, actor, id, slot: game.world.slotOf(id), p: game.world.columns(Position) }
}

test('a property and its column are one value', () => {
  const { world, actor, id, slot, p } = bound()
  expect([[...world.query(Position)], world.get(id, Position)]).toEqual([[id], { x: 1, y: 2 }])
  actor.x += 4
  p.y[slot] = 9
  expect([p.x[slot], actor.y, JSON.stringify(actor), { ...actor }]).toEqual([5, 9, '{"x":5,"y":9}', { x: 5, y: 9 }])
})

test('a missing property takes the default, or the value that the entity has', () => {
  const { world, actors, actor, id } = bound({ x: 1 })
  world.add(id, Velocity({ x: 3, y: 4 }))
  actors.bind(actor, Velocity, { x: 'vx' })
  expect({ ...actor }).toEqual({ x: 1, y: 7, vx: 3 })
})

test('fields of every type can be bound, and bad values are refused', () => {
  const { world, actors, actor, id } = bound({ x: 0, hp: 3, angry: false, title: 'orc', bag: [1] })
  actors.bind(actor, Stats)
  const prey = world.spawn()
  Object.assign(actor, { hp: 4, angry: true, title: 'chief', prey })
  expect(world.get(id, Stats)).toEqual({ hp: 4, angry: true, title: 'chief', bag: [1], prey })
  expect([actor.angry, world.related(prey, Stats)]).toEqual([true, [id]])
  for (const bad of [{ hp: 300 }, { hp: 0.5 }, { x: '5' }]) {
    expect(thrownBy(() => Object.assign(actor, bad)).code).toBe('invalid-value')
  }
  expect([actor.hp, actor.x]).toEqual([4, 0])
})

test('a write is seen by world.changed', () => {
  const { world, actor, tick } = bound()
  const counts = []
  world.addSystem(
    system('watch', () => {
      const changed = world.changed(Position)
      return () => void counts.push(changed.count)
    }),
  )
  tick()
  tick()
  actor.x = 3
  tick()
  expect(counts).toEqual([1, 0, 1])
})

const endings = [
  ['actors.remove', ({ actors, actor }) => actors.remove(actor)],
  ['world.despawn', ({ world, id }) => world.despawn(id)],
  ['world.remove', ({ world, id }) => world.remove(id, Position)],
  ['actors.unbind', ({ actors, actor }) => actors.unbind(actor, Position)],
]

test.each(endings)('after %s the properties are plain, with their last values', (_, end) => {
  const game = bound()
  const { actor, slot, p } = game
  p.x[slot] = 5
  end(game)
  p.x[slot] = 99
  const plain = { writable: true, enumerable: true, configurable: true }
  expect(Object.getOwnPropertyDescriptors(actor)).toEqual({ x: { value: 5, ...plain }, y: { value: 2, ...plain } })
})

test.each(endings)('after %s an object sealed while bound never reads or writes the slot', (_, end) => {
  const game = bound()
  const { actor, slot, p } = game
  Object.seal(actor)
  end(game)
  p.x[slot] = p.y[slot] = 99
  actor.y = 3
  expect([actor.x, actor.y, p.y[slot]]).toEqual([1, 3, 99])
})

test('a pooled actor that binds in init gets its new slot', () => {
  const { world, actors } = rig({ components })
  const bullet = { x: 1, y: 2, init: () => actors.bind(bullet, Position) }
  actors.add(bullet)
  actors.remove(bullet)
  const other = world.spawn(Position({ x: 50 }))
  const id = actors.add(bullet)
  bullet.x++
  expect([world.get(id, Position).x, world.get(other, Position).x]).toEqual([2, 50])
})

test('binding twice does nothing, and one component can go while another stays', () => {
  const { world, actors, actor, id } = bound()
  actors.bind(actor, Position, { y: 'y', x: 'x' })
  actors.bind(actor, Velocity, { x: 'vx', y: 'vy' })
  world.remove(id, Position)
  actor.vx = 8
  expect(world.get(id, Velocity).x).toBe(8)
})

class Guarded {
  get x() {
    return 1
  }
}
test.each([
  ['a frozen object', Object.freeze({ x: 1 }), [Position], 'frozen or sealed'],
  ['a getter', new Guarded(), [Position], 'getter'],
  ['a fixed property', Object.defineProperty({}, 'y', { value: 1, writable: true }), [Position], 'fixed'],
  ['an unlisted component', {}, [component('Other')], 'components: [Other]'],
  ['an unknown field', {}, [Position, { z: 'z' }], 'no field "z"'],
  ['one property for two fields', {}, [Position, { x: 'a', y: 'a' }], 'same property'],
  [
    'a path',
    { position: { x: 5 } },
    [Position, { x: 'position.x' }],
    'actors.sync(actor, Position, { x: "position.x" })',
  ],
  ['a path with an index', { at: [5] }, [Position, { x: 'at[0]' }], '{ x: "at.0" }'],
  ['a field that is one level down', { position: { x: 5 } }, [Position], '{ x: "position.x" }'],
  ['a value that does not fit', { hp: -1 }, [Stats], 'Stats.hp'],
])('%s is refused, and nothing changes', (_, actor, args, words) => {
  const { world, actors } = rig({ components })
  const id = actors.add(actor)
  const before = Object.getOwnPropertyDescriptors(actor)
  expect(() => actors.bind(actor, ...args)).toThrow(words)
  expect([world.has(id, args[0]), Object.getOwnPropertyDescriptors(actor)]).toEqual([false, before])
})

test('a property is bound once, and an object in one group', () => {
  const { world, actors, actor } = bound()
  expect(() => actors.bind(actor, Velocity)).toThrow('"x" is bound to Position')
  expect(() => actors.bind(actor, Position, { x: 'left' })).toThrow('under other names')
  const others = createActors(world, { name: 'others', components })
  expect(thrownBy(() => others.bind(actor, Stats)).code).toBe('unknown-actor')
  others.add(actor)
  expect(() => others.bind(actor, Stats)).toThrow('another group')
})

test('a property whose own name has a dot can be bound, and a save that names a path still opens', () => {
  const game = () => rig({ components, transient: true, kinds: { dot: { create: () => ({}) } } })
  const [source, target] = [game(), game()]
  const actor = { 'at.x': 3 }
  const id = source.actors.add(actor, { kind: 'dot' })
  source.actors.bind(actor, Position, { x: 'at.x' })
  target.world.restore(source.world.snapshot())
  expect(target.actors.actorOf(id)['at.x']).toBe(3)
})
