import type { Entity, System } from '@lastolivegames/becsy'
import { DT } from '../../cases/case'
import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../../cases/game'
import type { Wave } from '../../cases/movement'
import type { Contender } from '../../contender'
import { iteration } from './iteration'
import { createWorld, type Entities, integer, tag, vector } from './world'

type Vector = ReturnType<typeof vector>

/** becsy reuses the id of a deleted entity only a few frames later, so a world needs ids to spare. */
const SPARE = 4

function move(Position: Vector, Velocity: Vector) {
  return (matches: Entities) => {
    const dt = DT
    for (let i = 0, n = matches.length; i < n; i++) {
      const position = matches[i].write(Position)
      const velocity = matches[i].read(Velocity)
      position.x += velocity.x * dt
      position.y += velocity.y * dt
    }
  }
}

const placeOf = (entity: Entity, Position: Vector) => [entity.read(Position).x, entity.read(Position).y]

export const becsy: Contender = {
  iteration,

  async cycle(size) {
    const [A, B] = [integer(), integer()]
    let visited = 0
    function spawn(matches: Entities, system: System) {
      for (let i = 0, n = matches.length; i < n; i++) system.createEntity(B)
    }
    function despawn(matches: Entities) {
      visited += matches.length
      for (let i = 0, n = matches.length; i < n; i++) matches[i].delete()
    }
    const plans = [
      { with: [A], run: spawn },
      { with: [B], run: despawn },
    ]
    const { world, matchesOf } = await createWorld(size * (1 + SPARE), [A, B], plans)
    for (let i = 0; i < size; i++) world.createEntity(A)
    return { tick: () => world.execute(), read: () => [[matchesOf(0).length, matchesOf(1).length, visited]] }
  },

  async addRemove(size) {
    const [A, B] = [integer(), integer()]
    let visited = 0
    function add(matches: Entities) {
      for (let i = 0, n = matches.length; i < n; i++) matches[i].add(B)
    }
    function remove(matches: Entities) {
      visited += matches.length
      for (let i = 0, n = matches.length; i < n; i++) matches[i].remove(B)
    }
    const plans = [
      { with: [A], run: add },
      { with: [B], run: remove },
    ]
    const { world, matchesOf } = await createWorld(size * SPARE, [A, B], plans)
    for (let i = 0; i < size; i++) world.createEntity(A)
    return { tick: () => world.execute(), read: () => [[matchesOf(0).length, matchesOf(1).length, visited]] }
  },

  async movement({ capacity, waves }) {
    const [Position, Velocity] = [vector(), vector()]
    const churns = waves.length > 1
    const handles: Entity[] = []
    function play({ despawn, spawn }: Wave, system: System) {
      for (const index of despawn) handles[index].delete()
      for (const { x, y, vx, vy, moves } of spawn) {
        const entity = system.createEntity(Position, { x, y })
        if (moves) entity.add(Velocity, { x: vx, y: vy })
        if (churns) handles.push(entity.hold())
      }
    }

    // Once a world has run, only a system may change it. So this one plays the history, a wave a frame, and then moves.
    let wave: Wave | undefined
    const step = move(Position, Velocity)
    const run = (matches: Entities, system: System) => (wave ? play(wave, system) : step(matches))
    const plans = [{ with: [Position, Velocity], run }]
    const { world, matchesOf } = await createWorld(churns ? capacity * 2 : capacity, [Position, Velocity], plans)
    for (wave of [...waves, { despawn: [], spawn: [] }]) await world.execute()
    wave = undefined
    handles.length = 0
    return { tick: () => world.execute(), read: () => matchesOf(0).map((entity) => placeOf(entity, Position)) }
  },

  async game({ capacity, pieces }) {
    const [Position, Velocity] = [vector(), vector()]
    const [Gun, Energy, Lifetime] = [integer(), integer(), integer()]
    const Stunned = tag()

    function fire(matches: Entities, system: System) {
      for (let i = 0, n = matches.length; i < n; i++) {
        const gun = matches[i].write(Gun)
        if (--gun.value > 0) continue
        gun.value = RELOAD_TICKS
        const { x, y } = matches[i].read(Position)
        system.createEntity(Position, { x, y }, Velocity, { x: BULLET_SPEED, y: 0 }, Lifetime, { value: BULLET_TICKS })
      }
    }
    function expire(matches: Entities) {
      for (let i = 0, n = matches.length; i < n; i++) if (--matches[i].write(Lifetime).value === 0) matches[i].delete()
    }
    function drain(matches: Entities) {
      for (let i = 0, n = matches.length; i < n; i++)
        if (--matches[i].write(Energy).value === 0) matches[i].add(Stunned)
    }
    function recharge(matches: Entities) {
      for (let i = 0, n = matches.length; i < n; i++) {
        const energy = matches[i].write(Energy)
        energy.value += RECHARGE
        if (energy.value >= FULL_ENERGY) matches[i].remove(Stunned)
      }
    }
    const { world, matchesOf } = await createWorld(
      capacity,
      [Position, Velocity, Gun, Energy, Lifetime, Stunned],
      [
        { with: [Position, Velocity], without: [Stunned], run: move(Position, Velocity) },
        { with: [Position, Gun], run: fire },
        { with: [Lifetime], run: expire },
        { with: [Energy], without: [Stunned], run: drain },
        { with: [Energy, Stunned], run: recharge },
      ],
    )
    for (const { x, y, vx, vy, moves, cooldown, energy } of pieces) {
      const ship = [Velocity, { x: vx, y: vy }, Gun, { value: cooldown }, Energy, { value: energy }]
      world.createEntity(Position, { x, y }, ...(moves ? ship : []))
    }

    const shipRow = (ship: Entity) => [ship.read(Gun).value, ship.read(Energy).value, Number(ship.has(Stunned))]
    return {
      tick: () => world.execute(),
      read: () => [
        ...matchesOf(1).map((ship) => [...placeOf(ship, Position), ...shipRow(ship)]),
        ...matchesOf(2).map((bullet) => [...placeOf(bullet, Position), bullet.read(Lifetime).value]),
      ],
    }
  },
}
