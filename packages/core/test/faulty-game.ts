import * as bitecs from 'bitecs'
import { ChildOf, component, createWorld, entity, event, i32, object, resource, system } from '../src'
import { createRecorder, createRollback } from '../src/replay'

/** Every kind of user code calls `trip`, which throws at the call that `arm` chose. */
export class Fault {
  thrown = undefined
  #kind
  #left = -1

  arm(kind, call) {
    this.#kind = kind
    this.#left = call
    this.thrown = undefined
  }

  disarm() {
    this.#left = -1
  }

  trip(kind) {
    if (kind !== this.#kind || this.#left-- !== 0) return
    this.thrown = kind
    throw new Error(`fault in ${kind}`)
  }
}

export const KINDS = [
  ...['field', 'resource', 'event'].flatMap((owner) => [`${owner} encode`, `${owner} decode`]),
  ...['save', 'hold', 'load', 'apply'].map((part) => `state ${part}`),
  ...['default', 'resource create', 'system', 'runIf', 'onTickStart', 'onTickEnd', 'onRestore', 'onAdd', 'onRemove'],
  'observer',
]

/** A game with a rollback and a recorder, in which any piece of user code can be made to throw. */
export function createFaultyGame({ observed = false, tools = true } = {}) {
  const fault = new Fault()
  const tripping =
    (kind, code = () => {}) =>
    (...args) => {
      fault.trip(kind)
      return code(...args)
    }
  const codec = (owner) => ({
    encode: tripping(`${owner} encode`, ({ n }) => n),
    decode: tripping(`${owner} decode`, (n) => ({ n })),
  })
  const Unit = component('Unit', {
    age: i32,
    bag: object(
      tripping('default', () => ({ n: 0 })),
      { codec: codec('field') },
    ),
    mesh: object(
      tripping('default', () => ({})),
      { transient: true },
    ),
  })
  const View = component('View', { sprite: object(), watches: entity }, { transient: true })
  const Sum = resource(
    'Sum',
    tripping('resource create', () => ({ n: 0 })),
    { codec: codec('resource') },
  )
  const [Order, Born] = ['Order', 'Born'].map((name) => event(name, { codec: codec('event') }))
  const Plain = { transient: true }

  const world = createWorld({ capacity: 64, components: [Unit, View, ChildOf] })
  const [units, sum] = [world.query(Unit), world.resource(Sum)]
  const counters = { first: 0, second: 0 }
  const seen = { restores: 0, frame: [] }
  for (const name of Object.keys(counters)) {
    world.addState(name, {
      save: tripping('state save', () => counters[name]),
      hold: tripping('state hold'),
      load: tripping('state load', (data) => () => {
        counters[name] = data
        fault.trip('state apply')
      }),
    })
  }
  world.onRestore(tripping('onRestore'))
  world.onRestore(() => seen.restores++)
  world.onTickStart(tripping('onTickStart', (tick) => tick % 3 === 0 && world.emit(Order, { n: tick })))
  world.onTickStart(tripping('onTickStart'))
  world.onTickEnd(tripping('onTickEnd'))
  world.onAdd(Unit, tripping('onAdd'))
  world.onRemove(Unit, tripping('onRemove'))
  if (observed) {
    for (const on of [bitecs.onAdd, bitecs.onRemove]) bitecs.observe(world.bitecs, on(Unit), tripping('observer'))
  }

  const add = (name, setup, options) => world.addSystem(system(name, setup, options))
  add('obey', () => {
    const orders = world.reader(Order)
    return () => {
      for (const { n } of orders.read()) {
        sum.value.n = (sum.value.n * 31 + n + world.random.integer(0, 9)) % 9973
        const [parent] = units
        if (units.count < 20) world.spawn(Unit, ...(parent && n % 2 ? [ChildOf({ parent })] : []))
        world.emit(Born, { n })
        fault.trip('system')
      }
    }
  })
  const age = () => {
    counters.first++
    for (const unit of units) {
      const { age, bag } = world.get(unit, Unit)
      bag.n += sum.value.n
      if (age > 3) world.despawn(unit)
      else world.set(unit, Unit, { age: age + 1 })
    }
  }
  add('age', () => age, { runIf: tripping('runIf', () => true) })
  add(
    'count',
    () => {
      const [born, came, changed] = [world.reader(Born), world.entered(Unit), world.changed(Unit)]
      return () => (counters.second += born.read().length + came.count * 7 + changed.count * 49)
    },
    { every: 3 },
  )
  add(
    'draw',
    () => {
      const trackers = [world.entered(Unit), world.exited(Unit), world.changed(Unit)]
      return () => {
        seen.frame = trackers.map((tracker) => [...tracker])
        for (const unit of units) {
          world.add(unit, View({ sprite: {}, watches: [...units].at(-1) }))
          if (observed) bitecs.addComponent(world.bitecs, world.slotOf(unit), Plain)
        }
      }
    },
    { stage: 'render' },
  )

  /** What no hash covers. Objects are in it by reference. */
  const unsaved = () =>
    [...units].flatMap((unit) => [
      ...Object.values(world.get(unit, Unit)),
      ...(world.has(unit, View) ? Object.values(world.get(unit, View)) : ['no view']),
      world.related(unit, View).length,
      observed && bitecs.hasComponent(world.bitecs, world.slotOf(unit), Plain),
      sum.value,
    ])
  const recorder = tools ? createRecorder(world, { hashEvery: 2 }) : undefined
  const rollback = tools ? createRollback(world, { pastTicks: 5 }) : undefined
  return { world, fault, recorder, rollback, seen, unsaved, Order, Unit }
}
