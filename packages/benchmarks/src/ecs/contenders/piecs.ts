import { createEntitySystem, type QueryBuilder, type System, World } from 'piecs'
import { DT } from '../cases/case'
import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../cases/game'
import { playWaves } from '../cases/movement'
import type { Contender } from '../contender'

// piecs stores no data: a component is an id, beside whatever arrays the user keeps.
const integer = (world: World, capacity: number) => ({ id: world.createComponentId(), value: new Int32Array(capacity) })
const vector = (world: World, capacity: number) => ({
  id: world.createComponentId(),
  x: new Float32Array(capacity),
  y: new Float32Array(capacity),
})

type Integer = ReturnType<typeof integer>
type Vector = ReturnType<typeof vector>
type Ids = ArrayLike<number>

function increment(component: Integer) {
  return (ids: Ids) => {
    const { value } = component
    for (let i = 0, n = ids.length; i < n; i++) value[ids[i]] += 1
  }
}

function swap(first: Integer, second: Integer) {
  return (ids: Ids) => {
    const a = first.value
    const b = second.value
    for (let i = 0, n = ids.length; i < n; i++) {
      const id = ids[i]
      const held = a[id]
      a[id] = b[id] + 1
      b[id] = held
    }
  }
}

function move(Position: Vector, Velocity: Vector) {
  return (ids: Ids) => {
    const { x, y } = Position
    const { x: vx, y: vy } = Velocity
    const dt = DT
    for (let i = 0, n = ids.length; i < n; i++) {
      const id = ids[i]
      x[id] += vx[id] * dt
      y[id] += vy[id] * dt
    }
  }
}

function setVector(component: Vector, id: number, x: number, y: number): void {
  component.x[id] = x
  component.y[id] = y
}

function register(world: World, query: (builder: QueryBuilder) => QueryBuilder, run: (ids: Ids) => void): System {
  const system = createEntitySystem(run, query)
  world.registerSystem(system)
  return system
}

const matchesOf = (system: System) => system.query.archetypes.flatMap(({ entities }) => Array.from(entities))

function worldOfA(size: number) {
  const world = new World()
  const [A, B] = [world.createComponentId(), world.createComponentId()]
  const onlyA = world.prefabricate([A])
  for (let i = 0; i < size; i++) world.createEntity(onlyA)
  return { world, A, B, onlyA }
}

/** Entities are made and changed through prefabricated archetypes, which piecs documents as its faster way. */
export const piecs: Contender = {
  iteration({ components, entities, systems }) {
    const world = new World()
    const named = Object.fromEntries(components.map((name) => [name, integer(world, entities.length)]))
    for (const values of entities) {
      const id = world.createEntity(world.prefabricate(Object.keys(values).map((name) => named[name])))
      for (const name in values) named[name].value[id] = values[name]
    }
    const terms = systems.map((names) => names.map((name) => named[name]))
    const registered = terms.map((own) =>
      register(world, (q) => q.every(...own), own[1] ? swap(own[0], own[1]) : increment(own[0])),
    )
    world.initialize()
    return {
      tick: () => world.update(),
      read: () =>
        terms.flatMap((own, i) => matchesOf(registered[i]).map((id) => [i, ...own.map(({ value }) => value[id])])),
    }
  },

  cycle(size) {
    const { world, A, B } = worldOfA(size)
    const onlyB = world.prefabricate([B])
    let visited = 0
    function spawn(ids: Ids) {
      for (let i = 0, n = ids.length; i < n; i++) world.createEntity(onlyB)
    }
    function despawn(ids: Ids) {
      visited += ids.length
      for (let i = ids.length - 1; i >= 0; i--) world.deleteEntity(ids[i])
    }
    const systems = [register(world, (q) => q.every(A), spawn), register(world, (q) => q.every(B), despawn)]
    world.initialize()
    return { tick: () => world.update(), read: () => [[...systems.map((own) => matchesOf(own).length), visited]] }
  },

  addRemove(size) {
    const { world, A, B, onlyA } = worldOfA(size)
    const both = world.prefabricate([A, B])
    let visited = 0
    function add(ids: Ids) {
      for (let i = ids.length - 1; i >= 0; i--) world.transformEntity(ids[i], both)
    }
    function remove(ids: Ids) {
      visited += ids.length
      for (let i = ids.length - 1; i >= 0; i--) world.transformEntity(ids[i], onlyA)
    }
    const systems = [register(world, (q) => q.every(A), add), register(world, (q) => q.every(B), remove)]
    world.initialize()
    return { tick: () => world.update(), read: () => [[...systems.map((own) => matchesOf(own).length), visited]] }
  },

  movement(plan) {
    const world = new World()
    const Position = vector(world, plan.capacity)
    const Velocity = vector(world, plan.capacity)
    const still = world.prefabricate([Position])
    const moving = world.prefabricate([Position, Velocity])
    const movers = register(world, (q) => q.every(Position, Velocity), move(Position, Velocity))
    world.initialize()
    playWaves(plan, {
      spawn({ x, y, vx, vy, moves }) {
        const id = world.createEntity(moves ? moving : still)
        setVector(Position, id, x, y)
        if (moves) setVector(Velocity, id, vx, vy)
        return id
      },
      despawn: (id) => world.deleteEntity(id),
    })
    return { tick: () => world.update(), read: () => matchesOf(movers).map((id) => [Position.x[id], Position.y[id]]) }
  },

  game({ capacity, pieces }) {
    const world = new World()
    const [Position, Velocity] = [vector(world, capacity), vector(world, capacity)]
    const [Gun, Energy, Lifetime] = [integer(world, capacity), integer(world, capacity), integer(world, capacity)]
    const Stunned = { id: world.createComponentId() }
    const rock = world.prefabricate([Position])
    const bullet = world.prefabricate([Position, Velocity, Lifetime])
    const ship = world.prefabricate([Position, Velocity, Gun, Energy])
    const stunnedShip = world.prefabricate([Position, Velocity, Gun, Energy, Stunned])
    for (const piece of pieces) {
      const id = world.createEntity(piece.moves ? ship : rock)
      setVector(Position, id, piece.x, piece.y)
      if (!piece.moves) continue
      setVector(Velocity, id, piece.vx, piece.vy)
      Gun.value[id] = piece.cooldown
      Energy.value[id] = piece.energy
    }

    function fire(ids: Ids) {
      const cooldown = Gun.value
      for (let i = 0, n = ids.length; i < n; i++) {
        const id = ids[i]
        if (--cooldown[id] > 0) continue
        cooldown[id] = RELOAD_TICKS
        const shot = world.createEntity(bullet)
        setVector(Position, shot, Position.x[id], Position.y[id])
        setVector(Velocity, shot, BULLET_SPEED, 0)
        Lifetime.value[shot] = BULLET_TICKS
      }
    }
    function expire(ids: Ids) {
      const lifetime = Lifetime.value
      for (let i = ids.length - 1; i >= 0; i--) if (--lifetime[ids[i]] === 0) world.deleteEntity(ids[i])
    }
    function drain(ids: Ids) {
      const energy = Energy.value
      for (let i = ids.length - 1; i >= 0; i--) if (--energy[ids[i]] === 0) world.transformEntity(ids[i], stunnedShip)
    }
    function recharge(ids: Ids) {
      const energy = Energy.value
      for (let i = ids.length - 1; i >= 0; i--) {
        energy[ids[i]] += RECHARGE
        if (energy[ids[i]] >= FULL_ENERGY) world.transformEntity(ids[i], ship)
      }
    }
    register(world, (q) => q.every(Position, Velocity).not(Stunned), move(Position, Velocity))
    const guns = register(world, (q) => q.every(Position.id, Gun.id), fire)
    const bullets = register(world, (q) => q.every(Lifetime), expire)
    register(world, (q) => q.every(Energy).not(Stunned), drain)
    register(world, (q) => q.every(Energy, Stunned), recharge)
    world.initialize()

    const place = (id: number) => [Position.x[id], Position.y[id]]
    const stun = (id: number) => Number(world.hasComponent(id, Stunned))
    return {
      tick: () => world.update(),
      read: () => [
        ...matchesOf(guns).map((id) => [...place(id), Gun.value[id], Energy.value[id], stun(id)]),
        ...matchesOf(bullets).map((id) => [...place(id), Lifetime.value[id]]),
      ],
    }
  },
}
