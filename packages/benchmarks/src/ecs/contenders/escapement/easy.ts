import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../../cases/game'
import { MAX_SPEED, PULL } from '../../cases/heavy'
import { B, Energy, Gun, Lifetime, Place, Position, Speed, Stunned, Velocity } from './components'
import { contender, type Idiom } from './contender'

type Vector = { x: number; y: number }

const idiom: Idiom = {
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

  steer(world, query) {
    return ({ dt }) => {
      for (const entity of query) {
        const place: Vector = world.get(entity, Place)
        const velocity: Vector = world.get(entity, Speed)
        const pull = (PULL * dt) / (Math.sqrt(place.x * place.x + place.y * place.y) + 1)
        velocity.x -= place.x * pull
        velocity.y -= place.y * pull
        const speed = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y)
        if (speed > MAX_SPEED) {
          velocity.x *= MAX_SPEED / speed
          velocity.y *= MAX_SPEED / speed
        }
        place.x += velocity.x * dt
        place.y += velocity.y * dt
        world.set(entity, Place, place)
        world.set(entity, Speed, velocity)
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
}

/** `for…of` over the query, with `get` and `set`. */
export const easy = contender(idiom, { getAndSet: true })
