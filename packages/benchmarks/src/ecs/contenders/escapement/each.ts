import { createWorld, type Query, relation } from '@escapement/core'
import { NEIGHBOURS, neighbourOf } from '../../cases/flock'
import { FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../../cases/game'
import { MAX_SPEED, PULL } from '../../cases/heavy'
import type { Contender } from '../../contender'
import { B, BULLET_LIFETIME, BULLET_VELOCITY, Place, Position, Speed, Stunned } from './components'
import { contender, type Idiom, schedule } from './contender'

type Vector = { x: number; y: number }
type Value = { value: number }

/** The cases hand over plain queries, so the types of their records are put back here. */
const of = <Records extends unknown[]>(query: Query) => query as Query<Records>

const idiom: Idiom = {
  increment: (_, query) => () => {
    of<[Value]>(query).each((counter) => {
      counter.value += 1
    })
  },

  swap: (_, query) => () => {
    of<[Value, Value]>(query).each((first, second) => {
      const held = first.value
      first.value = second.value + 1
      second.value = held
    })
  },

  spawnB: (world, query) => () => query.each(() => world.spawn(B)),
  despawn: (world, query) => () => of<[Value]>(query).each((_, entity) => world.despawn(entity)),
  addB: (world, query) => () => of<[Value]>(query).each((_, entity) => world.add(entity, B)),
  removeB: (world, query) => () => of<[Value]>(query).each((_, entity) => world.remove(entity, B)),

  move(_, query) {
    return ({ dt }) => {
      of<[Vector, Vector]>(query).each((position, velocity) => {
        position.x += velocity.x * dt
        position.y += velocity.y * dt
      })
    }
  },

  steer(_, query) {
    return ({ dt }) => {
      of<[Vector, Vector]>(query).each((place, velocity) => {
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
      })
    }
  },

  fire: (world, query) => () => {
    of<[Vector, Value]>(query).each(({ x, y }, cooldown) => {
      if (--cooldown.value > 0) return
      cooldown.value = RELOAD_TICKS
      world.spawn(Position({ x, y }), BULLET_VELOCITY, BULLET_LIFETIME)
    })
  },

  expire: (world, query) => () => {
    of<[Value]>(query).each((lifetime, bullet) => {
      if (--lifetime.value === 0) world.despawn(bullet)
    })
  },

  drain: (world, query) => () => {
    of<[Value]>(query).each((energy, ship) => {
      if (--energy.value === 0) world.add(ship, Stunned)
    })
  },

  recharge: (world, query) => () => {
    of<[Value]>(query).each((energy, ship) => {
      energy.value += RECHARGE
      if (energy.value >= FULL_ENERGY) world.remove(ship, Stunned)
    })
  },
}

const Near = relation('Near')

const flock: Contender['flock'] = (bodies) => {
  const world = createWorld({ capacity: bodies.length })
  const boids = bodies.map(({ x, y, vx, vy }) => world.spawn(Place({ x, y }), Speed({ x: vx, y: vy })))
  const [near, speed, places] = [world.relation(Near), world.columns(Speed), world.query(Place)]
  const findNeighbours = ({ tick }: { tick: number }) => {
    for (let i = 0; i < boids.length; i++) {
      near.unlinkAll(boids[i])
      for (let n = 0; n < NEIGHBOURS; n++) near.link(boids[i], boids[neighbourOf(i, n, tick, boids.length)])
    }
  }
  const align = ({ dt }: { dt: number }) => {
    places.each((place, boid) => {
      for (const other of near.targets(boid)) {
        const slot = world.slotOf(other)
        place.x += (speed.x[slot] / NEIGHBOURS) * dt
        place.y += (speed.y[slot] / NEIGHBOURS) * dt
      }
    })
  }
  return {
    tick: schedule(world, [() => findNeighbours, () => align]),
    read: () => boids.map((boid) => Object.values(world.get(boid, Place))),
  }
}

/** `query.each`, with generated code and without. */
export const each: Contender = { ...contender(idiom), flock }
export const plain = contender(idiom, { generateCode: false })

const { crowd, cycle, addRemove } = contender({
  ...idiom,
  spawnB: (world, query) => () => world.spawnMany(query.count, B),
  despawn: (_, query) => () => query.despawnAll(),
  addB: (_, query) => () => query.addAll(B),
  removeB: (_, query) => () => query.removeAll(B),
})

/** The bulk operations, in the two cases that are nothing else. */
export const bulk: Contender = { crowd, cycle, addRemove }
