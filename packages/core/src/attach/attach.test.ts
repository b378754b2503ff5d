import fc from 'fast-check'
import { expect, test } from 'vitest'
import { A, expectError, steps } from '../../test/kit'
import { attach, component, createWorld, event, i32, not, object, plainData, string, system } from '..'
import { createRollback } from '../replay'

const Look = component('Look', { model: string, size: i32, tints: object(() => [1], { codec: plainData }) })
const Order = event('Order')

function stage(world, options) {
  const log = []
  const meshes = attach(world, Look, {
    create({ model }) {
      log.push(`create ${model}`)
      return { model }
    },
    dispose: ({ model }) => log.push(`dispose ${model}`),
    ...options,
  })
  const frame = () => {
    world.frame(10, 0)
    return log.splice(0)
  }
  return { meshes, frame, log }
}

test('every frame has exactly one right object for each match, and each is disposed of once, whatever came between', () => {
  const move = fc.tuple(
    fc.constantFrom('step', 'step', 'input', 'input', 'seek', 'save', 'load', 'frame', 'frame'),
    fc.nat(30),
  )
  const property = fc.property(fc.array(move, { maxLength: 60, size: 'max' }), fc.boolean(), (moves, updates) => {
    const world = createWorld({ capacity: 200 })
    const [looks, live] = [world.query(Look, not(A)), new Set()]
    const obey = () => {
      const orders = world.reader(Order)
      return () => {
        for (const n of orders.read()) {
          const other = looks.first()
          if (!other || n % 2) world.spawn(Look({ model: `model ${n}` }))
          else if (n % 3 === 0) world.despawn(other)
          else if (n % 5 === 0) world.add(other, A)
          else world.columns(Look).size[world.slotOf(other)] = n
        }
      }
    }
    world.addSystem(system('obey', obey))
    const meshes = attach(world, Look, {
      with: [not(A)],
      create: (look) => [...live.add({ ...look })].at(-1),
      update: updates ? (mesh, look) => Object.assign(mesh, look) : undefined,
      dispose: (mesh) => expect(live.delete(mesh)).toBe(true),
    })
    const check = () => {
      expect([...looks].map((e) => meshes.get(e))).toEqual([...looks].map((e) => world.get(e, Look)))
      expect(live.size).toBe(looks.count)
    }
    world.addSystem(system('draw', () => check, { stage: 'preRender' }))
    const rollback = createRollback(world, { pastTicks: 6 })
    let saved = world.snapshot()
    for (const [kind, n] of moves) {
      const tick = rollback.firstTick + (n % (rollback.lastTick - rollback.firstTick + 1))
      const hash = world.hash()
      if (kind === 'step') world.step(10)
      if (kind === 'input') rollback.input(tick, Order, n)
      if (kind === 'seek') rollback.seek(tick)
      if (kind === 'save') saved = world.snapshot()
      if (kind === 'load') world.restore(saved)
      if (kind === 'frame') expect([world.frame(10, 0), world.hash()]).toEqual([undefined, hash])
    }
    world.dispose()
    expect(live.size).toBe(0)
  })
  fc.assert(property, { seed: 15, numRuns: 150 })
})

test('an entity that a rollback takes away and brings back the same keeps its object', () => {
  const world = createWorld()
  world.addSystem(
    system(
      'gun',
      () =>
        ({ tick }) =>
          tick === 2 && world.spawn(Look({ model: 'bullet' })),
    ),
  )
  const { frame } = stage(world)
  const rollback = createRollback(world, { pastTicks: 8 })
  steps(world, 4)
  expect(frame()).toEqual(['create bullet'])
  rollback.input(1, Order, 0)
  expect(frame()).toEqual([])
})

test('a handle that has come to mean something else gets a new object, after the old one has gone', () => {
  const [world, saved] = [createWorld(), createWorld()]
  const { meshes, frame } = stage(world)
  const handle = world.spawn(Look({ model: 'logo' }))
  expect(saved.spawn(Look({ model: 'dragon' }))).toBe(handle)
  frame()
  world.restore(saved.snapshot())
  expect([frame(), meshes.get(handle)]).toEqual([['dispose logo', 'create dragon'], { model: 'dragon' }])
})

test('a callback that throws keeps no other entity from its object, and the next frame tries again', () => {
  const world = createWorld()
  let faults = 1
  const { meshes, frame } = stage(world, { create: ({ model }) => (faults-- > 0 ? JSON.parse('{') : { model }) })
  const [first, second] = world.spawnMany(2, Look)
  expectError(frame, 'hook-failed', new RegExp(`create of the attachment to Look threw for entity ${first}`))
  expect([meshes.get(first), meshes.get(second)]).toEqual([undefined, { model: '' }])
  frame()
  expect(meshes.get(first)).toEqual({ model: '' })
})

test('one made in a set-up goes with its system, and close is final even from a callback', () => {
  const world = createWorld()
  for (const model of ['a', 'b']) world.spawn(Look({ model }))
  const stages = []
  world.addSystem(system('view', () => stages.push(stage(world)) && (() => {}), { stage: 'render' }))
  stages[0].frame()
  world.removeSystem('view')
  expect(stages[0].frame()).toEqual(['dispose b', 'dispose a'])

  const closing = stage(world, { create: (look) => closing.meshes.close() ?? look })
  expect([closing.frame(), closing.frame()]).toEqual([['dispose a'], []])
})

test('bad options are refused at once', () => {
  const world = createWorld()
  expectError(() => attach(world, Look, {}), 'invalid-argument', /create/)
  expectError(() => attach(world, Look, { create: async () => {} }), 'async-system', /create/)
  expectError(() => attach(world, Look, { create() {}, destroy() {} }), 'invalid-argument', /"destroy"/)
})
