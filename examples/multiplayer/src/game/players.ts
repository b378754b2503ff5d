import { system } from '@escapement/core'
import { Disc, Join, Leave, Player, Position, Steer, Steering, Velocity } from './components'
import { length, randomPlace } from './table'

const ACCELERATION = 620

/** Turns inputs into state. Ids are never reused, so a join and a leave in one tick can only come in that order. */
export const obey = system('obey', (world) => {
  const players = world.query(Player)
  const joins = world.reader(Join)
  const steers = world.reader(Steer)
  const leaves = world.reader(Leave)
  const find = (id: number) => [...players].find((entity) => world.get(entity, Player).id === id)

  return () => {
    for (const { player } of joins.read()) {
      const disc = Disc({ radius: 22, mass: 3 })
      world.spawn(Player({ id: player }), Position(randomPlace(world)), Velocity, Steering, disc)
    }
    for (const { player, x, y } of steers.read()) {
      // A client steers before it has heard of its own arrival.
      const entity = find(player)
      if (entity !== undefined) world.set(entity, Steering, { x, y })
    }
    for (const { player } of leaves.read()) {
      const entity = find(player)
      if (entity !== undefined) world.despawn(entity)
    }
  }
})

export const accelerate = system('accelerate', (world) => {
  const players = world.query(Steering, Velocity)
  const steering = world.columns(Steering)
  const velocity = world.columns(Velocity)

  return ({ dt }) => {
    for (const slot of players.slots()) {
      const gain = (ACCELERATION * dt) / (length(steering.x[slot], steering.y[slot]) || 1)
      velocity.x[slot] += steering.x[slot] * gain
      velocity.y[slot] += steering.y[slot] * gain
    }
  }
})
