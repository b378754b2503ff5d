import { read, system } from '@escapement/core'
import { Begin, Collected, Crate, Dash, Gem, HZ, Kick, Look, Marble, Round, Steer, Transform } from './components'
import { buildLevel, spawnGem } from './level'

const REACH = 1.45
const LOST_BELOW = -9

/** A scene is the entities that have a `Transform`. Changing it is an input, so it replays like any other. */
export const rounds = system('rounds', (world) => {
  const requests = world.reader(Begin)
  const round = world.resource(Round)
  const scene = world.query(Transform)
  const gems = world.query(Gem)
  return ({ tick }) => {
    for (const phase of requests.read()) {
      scene.despawnAll()
      buildLevel(world)
      round.value = { phase, startTick: tick, seconds: 0 }
    }
    if (round.value.phase !== 'playing') return
    round.value.seconds = Math.floor((tick - round.value.startTick) / HZ)
    if (gems.count === 0) round.value.phase = 'won'
  }
})

export const steering = system('steering', (world) => {
  const inputs = world.reader(Steer)
  const round = world.resource(Round)
  const marbles = world.query(read(Marble), Dash, Kick)
  return ({ tick, dt }) => {
    const input = inputs.read().at(-1)
    // A rewind ends just after a round's first tick, and should find the marble at rest.
    if (tick === round.value.startTick) return
    marbles.each((marble, dash, kick) => {
      if (dash.ticksLeft > 0) dash.ticksLeft--
      if (!input || round.value.phase !== 'playing') return
      const length = Math.sqrt(input.x * input.x + input.z * input.z)
      if (length === 0) return
      let speed = marble.acceleration * Math.min(length, 1) * dt
      if (input.dash && dash.ticksLeft === 0) {
        dash.ticksLeft = dash.cooldown
        speed += marble.dashSpeed
      }
      kick.x = (input.x / length) * speed
      kick.z = (input.z / length) * speed
    })
  }
})

export const collecting = system('collecting', (world) => {
  const marbles = world.query(read(Transform), read(Marble))
  const gems = world.query(read(Transform), read(Look), read(Gem))
  return () => {
    marbles.each((marble) => {
      gems.each(({ x, y, z }, { color }, _gem, entity) => {
        const [dx, dy, dz] = [x - marble.x, y - marble.y, z - marble.z]
        if (dx * dx + dy * dy + dz * dz > REACH * REACH) return
        world.emit(Collected, { x, y, z, color })
        world.despawn(entity)
      })
    })
  }
})

export const falling = system('falling', (world) => {
  const round = world.resource(Round)
  const marbles = world.query(read(Transform), read(Marble))
  const crates = world.query(read(Transform), read(Crate))
  const gems = world.query(read(Transform), read(Gem), read(Look))
  return () => {
    marbles.each(({ y }) => {
      if (y < -2 && round.value.phase === 'playing') round.value.phase = 'fallen'
    })
    crates.each(({ y }, _crate, entity) => {
      if (y < LOST_BELOW) world.despawn(entity)
    })
    gems.each(({ y }, { homeX, homeZ }, { color }, entity) => {
      if (y >= LOST_BELOW) return
      world.despawn(entity)
      spawnGem(world, homeX, 7, homeZ, color)
    })
  }
})
