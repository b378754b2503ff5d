import { expectTypeOf } from 'vitest'
import {
  bool,
  ChildOf,
  component,
  createWorld,
  type Entity,
  entity,
  event,
  f32,
  i32,
  not,
  object,
  plainData,
  prefab,
  resource,
  type Slot,
  string,
  system,
} from '..'

// The type checker runs this file; nothing executes it.

const Unit = component('Unit', {
  x: f32,
  hp: i32(100),
  alive: bool,
  name: string,
  foe: entity,
  bag: object<string[]>({ codec: plainData }),
})
const Tag = component('Tag')
const Hit = event<{ damage: number }>('Hit')
const Ping = event('Ping')
const Score = resource('Score', () => ({ points: 0 }), { codec: plainData })

const world = createWorld({ components: [Unit, Tag], resources: [Score] })
const unit = world.spawn(Tag, Unit({ x: 1 }), prefab('Hero', Unit))
const slot = world.slotOf(unit)

expectTypeOf(world.get(unit, Unit)).toEqualTypeOf<
  Readonly<{ x: number; hp: number; alive: boolean; name: string; foe: Entity; bag: string[] }>
>()
expectTypeOf(world.columns(Unit).x[slot]).toEqualTypeOf<number>()
expectTypeOf(world.columns(Unit).foe[slot]).toEqualTypeOf<Entity>()
expectTypeOf([...world.query(Unit, not(Tag))]).toEqualTypeOf<Entity[]>()
expectTypeOf([...world.query(Unit).slots()]).toEqualTypeOf<Slot[]>()
expectTypeOf(world.resource(Score).value).toEqualTypeOf<{ points: number }>()
expectTypeOf(world.reader(Hit).read()).toEqualTypeOf<readonly { damage: number }[]>()
expectTypeOf<keyof ReturnType<typeof world.interpolated<typeof Unit.schema>>>().toEqualTypeOf<'x' | 'hp'>()
world.entityAt(world.query(Unit).ranges()[0])
world.emit(Ping)

// @ts-expect-error an unknown field
Unit({ z: 1 })
// @ts-expect-error a tag has no fields
Tag({ x: 1 })
// @ts-expect-error a value of the wrong type
world.set(unit, Unit, { hp: 'full' })
// @ts-expect-error an unknown field
world.set(unit, Unit, { z: 1 })
// @ts-expect-error a default of the wrong type
i32('1')
// @ts-expect-error a slot is not an entity
world.despawn(slot)
// @ts-expect-error a number is not an entity
ChildOf({ parent: 1 })
// @ts-expect-error an entity is not a slot
world.entityAt(unit)
// @ts-expect-error an entity is not a slot
world.markChanged(unit, Unit)
// @ts-expect-error get gives a copy, so writing to it would do nothing
world.get(unit, Unit).x = 1
// @ts-expect-error relations are written through set
world.columns(Unit).foe[slot] = unit
// @ts-expect-error queries take no values
world.query(Unit({ x: 1 }))
// @ts-expect-error a payload is required
world.emit(Hit)
// @ts-expect-error a payload of the wrong type
world.emit(Hit, { damage: '1' })
// @ts-expect-error an unknown stage
system('s', () => () => {}, { stage: 'late' })
