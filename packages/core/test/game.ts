import {
  bool,
  ChildOf,
  component,
  createWorld,
  entity,
  event,
  f32,
  f64,
  i8,
  i16,
  i32,
  object,
  plainData,
  resource,
  string,
  system,
  u8,
  u16,
  u32,
} from '../src'

// A small game that keeps something in every part of the state. The stored version 1 files were made from it, so what
// it does must not change.

export const Body = component('Body', { x: f32, speed: f64 })
export const Stats = component('Stats', {
  a: i8(-1),
  b: u8(2),
  c: i16(-3),
  d: u16(4),
  hp: i32(3),
  f: u32(2 ** 32 - 1),
  brave: bool(true),
})
export const Label = component('Label', { text: string('né 🙂'), notes: object(() => new Map(), { codec: plainData }) })
export const Hunts = component('Hunts', { prey: entity({ onTargetDespawn: 'remove' }) })
export const Veteran = component('Veteran')
export const Push = event('Push')
export const Died = event('Died')
export const Tally = resource('Tally', () => ({ deaths: 0, births: 0, exits: 0, pushes: [] }), { codec: plainData })

export function createGame(seed = 1) {
  const world = createWorld({ seed, capacity: 512, components: [Body, Stats, Label, Hunts, Veteran, ChildOf] })
  const { random } = world
  const tally = world.resource(Tally)
  const bodies = world.query(Body)
  const add = (name, setup, options) => world.addSystem(system(name, setup, options))

  let lap = 0
  world.addState('lap', {
    save: () => lap,
    load: (data) => () => {
      lap = data
    },
  })
  add('lap', () => () => void lap++, { every: 5 })
  add('push', () => {
    const pushes = world.reader(Push)
    return () => {
      for (const force of pushes.read()) {
        tally.value.pushes = [...tally.value.pushes.slice(-2), force]
        if (bodies.count) world.set(random.pick([...bodies]), Body, { speed: force })
      }
    }
  })
  add('breed', () => ({ tick }) => {
    const other = bodies.count ? random.pick([...bodies]) : undefined
    const born = world.spawn(Body({ speed: random.range(-9, 9) }), Stats({ hp: random.integer(1, 30) }))
    if (other && tick % 3 === 0) world.add(born, ChildOf({ parent: other }), Label)
    if (other && tick % 4 === 0) world.add(born, Hunts({ prey: other }), Veteran)
    if (tick % 10 === 4) world.disableSystem('move')
    if (tick % 10 === 6) world.enableSystem('move')
  })
  add('move', () => {
    const { x, speed } = world.columns(Body)
    return ({ dt }) => {
      for (const slot of bodies.slots()) x[slot] += speed[slot] * dt
    }
  })
  add('age', () => ({ tick }) => {
    for (const e of world.query(Stats)) {
      const hp = world.get(e, Stats).hp - 1
      world.set(e, Stats, { hp })
      if (world.has(e, Label)) world.get(e, Label).notes.set('seen', tick)
      if (hp > 0) continue
      world.despawn(e)
      world.emit(Died, { e })
    }
  })
  add(
    'count',
    () => {
      const [deaths, born, gone, pushed] = [
        world.reader(Died),
        world.entered(Body),
        world.exited(Hunts),
        world.changed(Body),
      ]
      return () => {
        tally.value.deaths += deaths.read().length
        tally.value.births += born.count
        tally.value.exits += gone.count
        for (const e of pushed) world.set(e, Stats, { brave: !world.get(e, Stats).brave })
      }
    },
    { every: 4 },
  )
  return world
}

/** Runs until `tick`, pushing on every seventh. */
export function playTo(world, tick) {
  while (world.tick < tick) {
    if (world.tick % 7 === 0) world.emit(Push, world.tick)
    world.step(world.tick < 50 ? 20 : 1000 / 60)
  }
  return world
}
