import { World } from 'miniplex'
import { DT } from '../cases/case'
import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, type GamePlan, RECHARGE, RELOAD_TICKS } from '../cases/game'
import { type MovementPlan, playWaves } from '../cases/movement'
import type { Contender } from '../contender'
import { inOrder } from './in-order'

type Values = Record<string, number>
export type Vector = { x: number; y: number }

interface Thing {
  position: Vector
  velocity?: Vector
  cooldown?: number
  energy?: number
  lifetime?: number
  stunned?: true
}

// Written out one by one: a shared loop over `entity[name]` would be several times slower.
const LOOPS: Record<string, (entities: Values[]) => void> = {
  A(entities) {
    for (let i = 0, n = entities.length; i < n; i++) entities[i].A += 1
  },
  B(entities) {
    for (let i = 0, n = entities.length; i < n; i++) entities[i].B += 1
  },
  C(entities) {
    for (let i = 0, n = entities.length; i < n; i++) entities[i].C += 1
  },
  D(entities) {
    for (let i = 0, n = entities.length; i < n; i++) entities[i].D += 1
  },
  E(entities) {
    for (let i = 0, n = entities.length; i < n; i++) entities[i].E += 1
  },
  Z(entities) {
    for (let i = 0, n = entities.length; i < n; i++) entities[i].Z += 1
  },
  Data(entities) {
    for (let i = 0, n = entities.length; i < n; i++) entities[i].Data += 1
  },
  AB(entities) {
    for (let i = 0, n = entities.length; i < n; i++) {
      const entity = entities[i]
      const held = entity.A
      entity.A = entity.B + 1
      entity.B = held
    }
  },
  CD(entities) {
    for (let i = 0, n = entities.length; i < n; i++) {
      const entity = entities[i]
      const held = entity.C
      entity.C = entity.D + 1
      entity.D = held
    }
  },
  CE(entities) {
    for (let i = 0, n = entities.length; i < n; i++) {
      const entity = entities[i]
      const held = entity.C
      entity.C = entity.E + 1
      entity.E = held
    }
  },
}

function move(entities: { position: Vector; velocity: Vector }[]): void {
  const dt = DT
  for (let i = 0, n = entities.length; i < n; i++) {
    const { position, velocity } = entities[i]
    position.x += velocity.x * dt
    position.y += velocity.y * dt
  }
}

function worldOfA(size: number) {
  const world = new World<{ A?: number; B?: number }>()
  for (let i = 0; i < size; i++) world.add({ A: 0 })
  return { world, withA: world.with('A').connect(), withB: world.with('B').connect() }
}

/** Loops that take entities out of their own query run backwards, as miniplex's iterator does. */
export function movementWorld(plan: MovementPlan) {
  const world = new World<Thing>()
  const movers = world.with('position', 'velocity').connect()
  playWaves<Thing>(plan, {
    spawn: ({ x, y, vx, vy, moves }) =>
      world.add(moves ? { position: { x, y }, velocity: { x: vx, y: vy } } : { position: { x, y } }),
    despawn: (entity) => world.remove(entity),
  })
  return {
    movers,
    read: () => movers.entities.map(({ position }) => [position.x, position.y]),
  }
}

export function gameWorld({ pieces }: GamePlan) {
  const world = new World<Thing>()
  const movers = world.with('position', 'velocity').without('stunned').connect()
  const guns = world.with('position', 'cooldown').connect()
  const bullets = world.with('lifetime').connect()
  const active = world.with('energy').without('stunned').connect()
  const stunned = world.with('energy', 'stunned').connect()
  for (const { x, y, vx, vy, moves, cooldown, energy } of pieces) {
    world.add(moves ? { position: { x, y }, velocity: { x: vx, y: vy }, cooldown, energy } : { position: { x, y } })
  }
  const place = ({ position }: Thing) => [position.x, position.y]
  const read = () => [
    ...guns.entities.map((ship) => [...place(ship), ship.cooldown, Number(ship.energy), ship.stunned ? 1 : 0]),
    ...bullets.entities.map((bullet) => [...place(bullet), bullet.lifetime]),
  ]
  return { world, movers, guns, bullets, active, stunned, read }
}

export const miniplex: Contender = {
  iteration({ entities, systems }) {
    const world = new World<Values>()
    // Parsing gives each object the layout of a literal, with every property held in the object itself.
    for (const values of entities) world.add(JSON.parse(JSON.stringify(values)))
    const queries = systems.map((names) => world.with(...names).connect())
    return {
      tick: inOrder(
        queries.map((query, index) => {
          const loop = LOOPS[systems[index].join('')]
          return () => loop(query.entities)
        }),
      ),
      read: () =>
        systems.flatMap((names, index) =>
          queries[index].entities.map((entity) => [index, ...names.map((name) => entity[name])]),
        ),
    }
  },

  cycle(size) {
    const { world, withA, withB } = worldOfA(size)
    let visited = 0
    return {
      tick() {
        for (let i = 0, n = withA.size; i < n; i++) world.add({ B: 0 })
        const { entities } = withB
        visited += entities.length
        for (let i = entities.length - 1; i >= 0; i--) world.remove(entities[i])
      },
      read: () => [[withA.size, withB.size, visited]],
    }
  },

  addRemove(size) {
    const { world, withA, withB } = worldOfA(size)
    let visited = 0
    return {
      tick() {
        const all = withA.entities
        for (let i = 0, n = all.length; i < n; i++) world.addComponent(all[i], 'B', 0)
        const { entities } = withB
        visited += entities.length
        for (let i = entities.length - 1; i >= 0; i--) world.removeComponent(entities[i], 'B')
      },
      read: () => [[withA.size, withB.size, visited]],
    }
  },

  movement(plan) {
    const { movers, read } = movementWorld(plan)
    return { tick: () => move(movers.entities), read }
  },

  game(plan) {
    const { world, movers, guns, bullets, active, stunned, read } = gameWorld(plan)

    function fire() {
      const { entities } = guns
      for (let i = 0, n = entities.length; i < n; i++) {
        const ship = entities[i]
        if (--ship.cooldown > 0) continue
        ship.cooldown = RELOAD_TICKS
        const { x, y } = ship.position
        world.add({ position: { x, y }, velocity: { x: BULLET_SPEED, y: 0 }, lifetime: BULLET_TICKS })
      }
    }
    function expire() {
      const { entities } = bullets
      for (let i = entities.length - 1; i >= 0; i--) if (--entities[i].lifetime === 0) world.remove(entities[i])
    }
    function drain() {
      const { entities } = active
      for (let i = entities.length - 1; i >= 0; i--) {
        if (--entities[i].energy === 0) world.addComponent(entities[i], 'stunned', true)
      }
    }
    function recharge() {
      const { entities } = stunned
      for (let i = entities.length - 1; i >= 0; i--) {
        const ship = entities[i]
        ship.energy += RECHARGE
        if (ship.energy >= FULL_ENERGY) world.removeComponent(ship, 'stunned')
      }
    }

    return { tick: inOrder([() => move(movers.entities), fire, expire, drain, recharge]), read }
  },
}
