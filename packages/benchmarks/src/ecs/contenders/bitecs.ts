import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  hasComponent,
  Not,
  type QueryTerm,
  registerQuery,
  removeComponent,
  removeEntity,
  type World,
} from 'bitecs'
import { DT } from '../cases/case'
import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../cases/game'
import { playWaves } from '../cases/movement'
import type { Contender } from '../contender'
import { inOrder } from './in-order'

// Entity ids start at 1.
const integer = (capacity: number) => ({ value: new Int32Array(capacity + 1) })
const vector = (capacity: number) => ({ x: new Float32Array(capacity + 1), y: new Float32Array(capacity + 1) })

type Integer = ReturnType<typeof integer>
type Vector = ReturnType<typeof vector>
type Matches = () => ArrayLike<number>

function increment(matches: Matches, component: Integer) {
  return () => {
    const { value } = component
    const ids = matches()
    for (let i = 0, n = ids.length; i < n; i++) value[ids[i]] += 1
  }
}

function swap(matches: Matches, first: Integer, second: Integer) {
  return () => {
    const a = first.value
    const b = second.value
    const ids = matches()
    for (let i = 0, n = ids.length; i < n; i++) {
      const id = ids[i]
      const held = a[id]
      a[id] = b[id] + 1
      b[id] = held
    }
  }
}

function move(matches: Matches, Position: Vector, Velocity: Vector) {
  return () => {
    const { x, y } = Position
    const { x: vx, y: vy } = Velocity
    const dt = DT
    const ids = matches()
    for (let i = 0, n = ids.length; i < n; i++) {
      const id = ids[i]
      x[id] += vx[id] * dt
      y[id] += vy[id] * dt
    }
  }
}

function addVector(world: World, id: number, component: Vector, x: number, y: number): void {
  addComponent(world, id, component)
  component.x[id] = x
  component.y[id] = y
}

function addInteger(world: World, id: number, component: Integer, value: number): void {
  addComponent(world, id, component)
  component.value[id] = value
}

/** bitECS with typed-array components, and query results as plain arrays or, if `buffered`, as `Uint32Array`s. */
export function bitecs(options: { buffered: boolean }): Contender {
  /** Does what `query()` does, without the string key that it builds on each call. */
  function open(world: World, terms: QueryTerm[]): Matches {
    const registered = registerQuery(world, terms, options)
    return () => {
      commitRemovals(world)
      return registered.dense
    }
  }

  function worldOfA(size: number) {
    const world = createWorld()
    const A = integer(2 * size)
    const B = integer(2 * size)
    for (let i = 0; i < size; i++) addEntity(world, A)
    return { world, B, withA: open(world, [A]), withB: open(world, [B]) }
  }

  return {
    iteration({ components, entities, systems }) {
      const world = createWorld()
      const named = Object.fromEntries(components.map((name) => [name, integer(entities.length)]))
      const terms = systems.map((names) => names.map((name) => named[name]))
      const queries = terms.map((own) => open(world, own))
      for (const values of entities) {
        const id = addEntity(world)
        for (const name in values) addInteger(world, id, named[name], values[name])
      }
      return {
        tick: inOrder(terms.map(([a, b], i) => (b ? swap(queries[i], a, b) : increment(queries[i], a)))),
        read: () =>
          terms.flatMap((own, i) => Array.from(queries[i](), (id) => [i, ...own.map(({ value }) => value[id])])),
      }
    },

    cycle(size) {
      const { world, B, withA, withB } = worldOfA(size)
      let visited = 0
      return {
        tick() {
          for (let i = 0, n = withA().length; i < n; i++) addComponent(world, addEntity(world), B)
          const ids = withB()
          visited += ids.length
          for (let i = 0, n = ids.length; i < n; i++) removeEntity(world, ids[i])
        },
        read: () => [[withA().length, withB().length, visited]],
      }
    },

    addRemove(size) {
      const { world, B, withA, withB } = worldOfA(size)
      let visited = 0
      return {
        tick() {
          const all = withA()
          for (let i = 0, n = all.length; i < n; i++) addComponent(world, all[i], B)
          const ids = withB()
          visited += ids.length
          for (let i = 0, n = ids.length; i < n; i++) removeComponent(world, ids[i], B)
        },
        read: () => [[withA().length, withB().length, visited]],
      }
    },

    movement(plan) {
      const world = createWorld()
      const Position = vector(plan.capacity)
      const Velocity = vector(plan.capacity)
      const movers = open(world, [Position, Velocity])
      playWaves(plan, {
        spawn({ x, y, vx, vy, moves }) {
          const id = addEntity(world)
          addVector(world, id, Position, x, y)
          if (moves) addVector(world, id, Velocity, vx, vy)
          return id
        },
        despawn: (id) => removeEntity(world, id),
        endWave: movers,
      })
      return {
        tick: move(movers, Position, Velocity),
        read: () => Array.from(movers(), (id) => [Position.x[id], Position.y[id]]),
      }
    },

    game({ capacity, pieces }) {
      const world = createWorld()
      const [Position, Velocity] = [vector(capacity), vector(capacity)]
      const [Gun, Energy, Lifetime] = [integer(capacity), integer(capacity), integer(capacity)]
      const Stunned = {}
      const movers = open(world, [Position, Velocity, Not(Stunned)])
      const guns = open(world, [Position, Gun])
      const bullets = open(world, [Lifetime])
      const active = open(world, [Energy, Not(Stunned)])
      const stunned = open(world, [Energy, Stunned])
      for (const piece of pieces) {
        const id = addEntity(world)
        addVector(world, id, Position, piece.x, piece.y)
        if (!piece.moves) continue
        addVector(world, id, Velocity, piece.vx, piece.vy)
        addInteger(world, id, Gun, piece.cooldown)
        addInteger(world, id, Energy, piece.energy)
      }

      function fire() {
        const cooldown = Gun.value
        const ids = guns()
        for (let i = 0, n = ids.length; i < n; i++) {
          const id = ids[i]
          if (--cooldown[id] > 0) continue
          cooldown[id] = RELOAD_TICKS
          const bullet = addEntity(world)
          addVector(world, bullet, Position, Position.x[id], Position.y[id])
          addVector(world, bullet, Velocity, BULLET_SPEED, 0)
          addInteger(world, bullet, Lifetime, BULLET_TICKS)
        }
      }
      function expire() {
        const lifetime = Lifetime.value
        const ids = bullets()
        for (let i = 0, n = ids.length; i < n; i++) if (--lifetime[ids[i]] === 0) removeEntity(world, ids[i])
      }
      function drain() {
        const energy = Energy.value
        const ids = active()
        for (let i = 0, n = ids.length; i < n; i++) if (--energy[ids[i]] === 0) addComponent(world, ids[i], Stunned)
      }
      function recharge() {
        const energy = Energy.value
        const ids = stunned()
        for (let i = 0, n = ids.length; i < n; i++) {
          energy[ids[i]] += RECHARGE
          if (energy[ids[i]] >= FULL_ENERGY) removeComponent(world, ids[i], Stunned)
        }
      }

      const place = (id: number) => [Position.x[id], Position.y[id]]
      const stun = (id: number) => Number(hasComponent(world, id, Stunned))
      return {
        tick: inOrder([move(movers, Position, Velocity), fire, expire, drain, recharge]),
        read: () => [
          ...Array.from(guns(), (id) => [...place(id), Gun.value[id], Energy.value[id], stun(id)]),
          ...Array.from(bullets(), (id) => [...place(id), Lifetime.value[id]]),
        ],
      }
    },
  }
}
