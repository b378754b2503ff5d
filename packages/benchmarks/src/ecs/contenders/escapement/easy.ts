import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../../cases/game'
import { B, Energy, Gun, Lifetime, Position, Stunned, Velocity } from './components'
import { contender } from './contender'

/** `for…of` over the query, with `get` and `set`. */
export const easy = contender({
  increment: (world, query, Counter) => () => {
    for (const entity of query) world.set(entity, Counter, { value: world.get(entity, Counter).value + 1 })
  },

  swap: (world, query, First, Second) => () => {
    for (const entity of query) {
      const { value } = world.get(entity, First)
      world.set(entity, First, { value: world.get(entity, Second).value + 1 })
      world.set(entity, Second, { value })
    }
  },

  spawnB: (world, query) => () => {
    for (const _ of query) world.spawn(B)
  },

  despawn: (world, query) => () => {
    for (const entity of query) world.despawn(entity)
  },

  addB: (world, query) => () => {
    for (const entity of query) world.add(entity, B)
  },

  removeB: (world, query) => () => {
    for (const entity of query) world.remove(entity, B)
  },

  move(world, query) {
    return ({ dt }) => {
      for (const entity of query) {
        const position = world.get(entity, Position)
        const velocity = world.get(entity, Velocity)
        world.set(entity, Position, { x: position.x + velocity.x * dt, y: position.y + velocity.y * dt })
      }
    }
  },

  fire: (world, query) => () => {
    for (const ship of query) {
      const cooldown = world.get(ship, Gun).value - 1
      world.set(ship, Gun, { value: cooldown > 0 ? cooldown : RELOAD_TICKS })
      if (cooldown > 0) continue
      world.spawn(Position(world.get(ship, Position)), Velocity({ x: BULLET_SPEED }), Lifetime({ value: BULLET_TICKS }))
    }
  },

  expire: (world, query) => () => {
    for (const bullet of query) {
      const value = world.get(bullet, Lifetime).value - 1
      if (value === 0) world.despawn(bullet)
      else world.set(bullet, Lifetime, { value })
    }
  },

  drain: (world, query) => () => {
    for (const ship of query) {
      const value = world.get(ship, Energy).value - 1
      world.set(ship, Energy, { value })
      if (value === 0) world.add(ship, Stunned)
    }
  },

  recharge: (world, query) => () => {
    for (const ship of query) {
      const value = world.get(ship, Energy).value + RECHARGE
      world.set(ship, Energy, { value })
      if (value >= FULL_ENERGY) world.remove(ship, Stunned)
    }
  },
})
