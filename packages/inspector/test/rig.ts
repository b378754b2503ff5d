import { createActors } from '@escapement/actor-compat'
import * as core from '@escapement/core'
import { createLoop, manualDriver } from '@escapement/scheduler'
import { decode, encode } from '../src/protocol/wire'
import { Inspected } from '../src/session/inspected'

const { bool, ChildOf, component, createWorld, entity, f32, plainData, relation, resource, string, system, u8 } = core

export const Name = component('Name', { text: string })
export const Position = component('Position', { x: f32 })
export const Health = component('Health', { hp: u8(100), shielded: bool })
export const Hunts = component('Hunts', { prey: entity })
export const Likes = relation('Likes', { much: u8 })
export const Weather = resource(
  'Weather',
  () => ({ wind: { x: 1 }, rain: new Uint8Array(2), prices: new Map([[1, 5]]) }),
  { codec: plainData },
)

/** A small game, paused at tick 0. `call` goes through JSON, as it does to a server. */
export function createRig() {
  const world = createWorld({ seed: 1 })
  const hero = world.spawn(Name({ text: 'Ada' }), Position({ x: 0.1 }), Health)
  const wolf = world.spawn(Name({ text: 'Grey Wolf' }), Health({ hp: 40, shielded: true }), Hunts({ prey: hero }))
  const bag = world.spawn(ChildOf({ parent: hero }))
  const coin = world.spawn(Name({ text: 'Coin' }), ChildOf({ parent: bag }))
  world.relation(Likes).link(hero, wolf, { much: 3 })
  const weather = world.resource(Weather)
  const walk = () =>
    world.query(Position).each((position) => {
      position.x += weather.value.wind.x
    })
  world.addSystem(system('walk', () => walk))
  world.addSystem(
    system(
      'trap',
      () =>
        ({ tick }) =>
          void (tick === 3 && world.set(hero, Health, { hp: 7 })),
    ),
  )
  world.addSystem(system('draw', () => () => {}, { stage: 'render' }))

  const driver = manualDriver()
  const loop = createLoop(world, { driver, stepMs: 10 })
  loop.pause()
  loop.start()
  const inspected = new Inspected(world, loop)
  const call = (name, ...args) => decode(encode({ result: inspected.call(name, decode(encode(args))) })).result
  const list = (filter, more = {}) =>
    call('entities', { filter, tree: false, expanded: [], start: 0, count: 50, ...more })
  return { world, loop, driver, inspected, call, list, hero, wolf, bag, coin }
}

export const fieldOf = (entity, component, field) => ({ of: 'field', entity, component, field, path: [] })
export const weatherAt = (...path) => ({ of: 'resource', resource: 'Weather', path })

export class Spark {
  age = 0
  update() {
    this.age++
  }
  save() {
    return this.age
  }
  load(age) {
    this.age = age
  }
}

export const actorsIn = (world) =>
  createActors(world, { kinds: { spark: { class: Spark, create: () => new Spark() } }, rooms: ['forge'] })
