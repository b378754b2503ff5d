import { type Component, createWorld, read, type Schema, system, type World } from '@escapement/core'
import { A, Energy, Gun, Lifetime, Place, Position, Speed, Velocity } from './components'

export interface Style {
  generateCode?: boolean
  /** Whether systems use `get` and `set` in place of `each`. */
  getAndSet?: boolean
}

type Fields = Record<string, number>
type Update = (written: Fields, other: Fields) => void

/** Each system writes one component, and may read a second. Six have the very terms of a measured one. */
const SYSTEMS: [written: unknown, other: unknown, update: Update][] = [
  [Position, Velocity, (position, velocity) => (position.x -= velocity.x)],
  [Position, Velocity, (position, velocity) => (position.y = velocity.x * 2)],
  [Position, Velocity, (position) => (position.x *= 0.5)],
  [Position, Gun, (position, gun) => (position.y += gun.value)],
  [Lifetime, undefined, (lifetime) => lifetime.value++],
  [Energy, undefined, (energy) => energy.value++],
  [A, undefined, (a) => a.value--],
  [Place, Speed, (place, speed) => (place.x += speed.y)],
  [Speed, Place, (speed, place) => (speed.x = -place.x)],
  [Velocity, undefined, (velocity) => (velocity.y += 0.25)],
  [Gun, Energy, (gun, energy) => (gun.value = energy.value)],
  [Energy, Position, (energy, position) => (energy.value = position.x > 0 ? 1 : 2)],
]

function runFor(world: World, [first, second, update]: (typeof SYSTEMS)[number], getAndSet: boolean): () => void {
  const [written, other] = [first, second] as Component<Schema>[]
  const query = other ? world.query(written, read(other)) : world.query(written)
  if (!getAndSet) return () => query.each(update as () => void)
  return () => {
    for (const entity of query) {
      const values = world.get(entity, written) as Fields
      update(values, other && (world.get(entity, other) as Fields))
      world.set(entity, written, values)
    }
  }
}

export function crowd({ generateCode, getAndSet = false }: Style): void {
  const world = createWorld({ capacity: 500, generateCode })
  world.spawnMany(500, Position, Velocity({ x: 0.5 }), Place, Speed({ y: 0.5 }), Gun, Energy, Lifetime, A)
  for (const [i, entry] of SYSTEMS.entries())
    world.addSystem(system(`other ${i}`, () => runFor(world, entry, getAndSet)))
  for (let tick = 0; tick < 100; tick++) world.step(16)
}
