import { read, system } from '@escapement/core'
import { PlayerJoined, PlayerLeft } from '@escapement/net'
import { Away, Disc, Player, Position, Steer, Steering, Velocity } from './components'
import { length, randomPlace } from './table'

const ACCELERATION = 620
/** The world has a fixed capacity, so the scores of those who left longest ago are dropped. */
export const MAX_AWAY = 32

export const seat = system('seat', (world) => {
  const players = world.query(Player)
  const away = world.query(Away)
  const joins = world.reader(PlayerJoined)
  const leaves = world.reader(PlayerLeft)
  const { sinceTick } = world.columns(Away)
  const find = (id: number) => [...players].find((entity) => world.get(entity, Player).id === id)

  return ({ tick }) => {
    for (const { player } of joins.read()) {
      const entity = find(player) ?? world.spawn(Player({ id: player }))
      world.remove(entity, Away)
      world.add(entity, Position(randomPlace(world)), Velocity, Steering, Disc({ radius: 22, mass: 3 }))
    }
    for (const { player } of leaves.read()) {
      const entity = find(player)
      if (entity === undefined) continue
      world.remove(entity, Position, Velocity, Steering, Disc)
      world.add(entity, Away({ sinceTick: tick }))
      if (away.count <= MAX_AWAY) continue
      const [longest] = [...away.slots()].sort((a, b) => sinceTick[a] - sinceTick[b])
      world.despawn(world.entityAt(longest))
    }
  }
})

export const steer = system('steer', (world) => {
  const players = world.query(read(Player), Steering, Velocity)
  const reader = world.reader(Steer)

  return ({ dt }) => {
    const inputs = reader.read()
    players.each(({ id }, steering, velocity) => {
      const { x = 0, y = 0 } = inputs.find(({ player }) => player === id) ?? {}
      // The host checks that an input fits its fields. What is fair is for the game to say.
      steering.x = Math.sign(x)
      steering.y = Math.sign(y)
      const gain = (ACCELERATION * dt) / (length(steering.x, steering.y) || 1)
      velocity.x += steering.x * gain
      velocity.y += steering.y * gain
    })
  }
})
