import * as bitecs from 'bitecs'
import * as legacy from 'bitecs/legacy'
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization'
import { expect, test, vi } from 'vitest'
import { A, expectError, expectRefusal } from '../../test/kit'
import { component, createWorld, f32, i32, not, prefab, relation } from '..'

const { addComponent, addEntity, getComponent, hasComponent, observe, query, removeComponent, set, setComponent } =
  bitecs
const Ship = component('Ship', { hull: i32(100), fuel: i32(5) })

function exposed() {
  const world = createWorld()
  const entity = world.spawn()
  return { world, raw: world.bitecs, entity, slot: world.slotOf(entity) }
}

test.each([
  ['addComponent', (raw, slot) => addComponent(raw, slot, Ship), 100],
  ['addComponent with set', (raw, slot) => addComponent(raw, slot, set(Ship, { hull: 7 })), 7],
  ['addComponent with our values', (raw, slot) => addComponent(raw, slot, Ship({ hull: 7 })), 7],
  ['setComponent', (raw, slot) => setComponent(raw, slot, Ship, { hull: 7 }), 7],
])('%s adds one of ours, with its data in place for observers and hooks', (_, add, hull) => {
  const { world, raw, entity, slot } = exposed()
  const seen = []
  observe(raw, bitecs.onAdd(Ship), () => seen.push(getComponent(raw, slot, Ship)))
  world.onAdd(Ship, () => seen.push(world.get(entity, Ship)))
  add(raw, slot)
  expect([seen, [...world.query(Ship)], [...query(raw, [Ship])]]).toEqual([
    Array(2).fill({ hull, fuel: 5 }),
    [entity],
    [slot],
  ])
})

test('on one that is there, addComponent changes nothing and setComponent writes the given fields', () => {
  const { world, raw, entity, slot } = exposed()
  world.add(entity, Ship({ hull: 1, fuel: 2 }))
  expect(addComponent(raw, slot, Ship)).toBe(false)
  setComponent(raw, slot, Ship, { fuel: 9 })
  expect(world.get(entity, Ship)).toEqual({ hull: 1, fuel: 9 })
})

test('a bad value is refused, and nothing changes', () => {
  const { world, raw, entity, slot } = exposed()
  for (const present of [false, true]) {
    if (present) world.add(entity, Ship)
    expectRefusal(world, () => setComponent(raw, slot, Ship, { hull: 0.5 }), 'invalid-value', /Ship.hull/)
    expectRefusal(world, () => setComponent(raw, slot, Ship, { hul: 1 }), 'unknown-field', /hull/)
    expect([hasComponent(raw, slot, Ship), query(raw, [Ship]).length]).toEqual([present, Number(present)])
  }
})

test('an onSet observer runs after the write, and may take data of its own shape', () => {
  const { world, raw, entity, slot } = exposed()
  observe(raw, bitecs.onSet(Ship), (id, { litres }) => world.set(world.entityAt(id), Ship, { fuel: litres }))
  for (const litres of [3, 4]) {
    setComponent(raw, slot, Ship, { hull: litres, litres })
    expect(world.get(entity, Ship)).toEqual({ hull: litres, fuel: litres })
  }
})

test('removeComponent runs our hooks, and an observer cannot add the same again', () => {
  const { world, raw, entity, slot } = exposed()
  world.add(entity, Ship, A)
  const hook = vi.fn(() => world.get(entity, Ship))
  world.onRemove(Ship, hook)
  observe(raw, bitecs.onRemove(A), () => addComponent(raw, slot, A))
  expectError(() => removeComponent(raw, slot, Ship, A), 'hook-failed', /cannot be added again/)
  expect([hook.mock.results.length, world.query(not(Ship, A)).count]).toEqual([1, 1])
  expect(bitecs.getEntityComponents(raw, slot)).toEqual([])
})

test('registerComponent on one of ours changes nothing, before or after its first use', () => {
  const { world, raw, entity } = exposed()
  bitecs.registerComponent(raw, Ship)
  world.add(entity, Ship)
  bitecs.registerComponents(raw, [Ship, A])
  world.add(entity, Ship, A)
  expect([world.query(Ship, A).count, query(raw, [Ship, A]).length]).toEqual([1, 1])
  world.despawn(entity)
  expect([world.query(Ship).count, query(raw, [Ship]).length]).toEqual([0, 0])
})

test('a second descriptor of the same name and shape is the same component, with its own defaults', () => {
  const { world, raw, entity, slot } = exposed()
  const Twin = component('Ship', { fuel: i32(8), hull: i32(1) })
  expect(query(raw, [Ship]).length).toBe(0)
  addComponent(raw, slot, Twin)
  expect([world.get(entity, Ship), [...query(raw, [Ship])]]).toEqual([{ hull: 1, fuel: 8 }, [slot]])
  setComponent(raw, slot, Twin, { hull: 2 })
  expect(world.get(entity, Ship).hull).toBe(2)
  removeComponent(raw, slot, Ship)
  expect([hasComponent(raw, slot, Twin), bitecs.getEntityComponents(raw, slot)]).toEqual([false, []])
  expect(() => query(raw, [component('Ship', { hull: f32 })])).toThrow(/Ship/)
})

test('an instance of a bitECS prefab inherits our components with their values', () => {
  const { world, raw } = exposed()
  const template = bitecs.addPrefab(raw)
  setComponent(raw, template, Ship, { hull: 7 })
  const slot = addEntity(raw, bitecs.IsA(template))
  expect([[...query(raw, [Ship])], world.get(world.entityAt(slot), Ship)]).toEqual([[slot], { hull: 7, fuel: 5 }])
  expectError(() => world.hash(), 'unsaveable', /Prefab/)
})

test('our prefabs, relations and terms are refused, since bitECS would take them for empty components', () => {
  const { world, raw, slot } = exposed()
  expectRefusal(world, () => addComponent(raw, slot, prefab('Scout', Ship)), 'bitecs-misuse', /world.spawn/)
  expectRefusal(world, () => addComponent(raw, slot, relation('Likes')), 'bitecs-misuse', /world.relation/)
  expectRefusal(world, () => query(raw, [not(Ship)]), 'bitecs-misuse', /Not and Or/)
})

test('bitecs/legacy works, with its components and ours', () => {
  const { world, raw, entity, slot } = exposed()
  const Speed = legacy.defineComponent({ knots: legacy.Types.f32 })
  const moving = legacy.defineQuery([Speed, Ship])
  const [entered, exited] = [legacy.enterQuery(moving), legacy.exitQuery(moving)]
  expect([entered(raw), exited(raw)]).toEqual([[], []])
  for (const each of [Speed, Ship]) legacy.addComponent(raw, each, slot)
  expect([[...moving(raw)], entered(raw), world.has(entity, Ship)]).toEqual([[slot], [slot], true])
  world.despawn(entity)
  expect(exited(raw)).toEqual([slot])
})

test("bitECS's deserializer spawns entities with plain components", () => {
  const Fuel = { left: new Float32Array(8) }
  const source = bitecs.createWorld()
  Fuel.left[addEntity(source, Fuel)] = 3
  const { world, raw } = exposed()
  createSnapshotDeserializer(raw, [Fuel])(createSnapshotSerializer(source, [Fuel])())
  expect([world.query().count, [...query(raw, [Fuel])].map((slot) => Fuel.left[slot])]).toEqual([2, [3]])
})
