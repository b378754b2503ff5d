import { component, createWorld, event, f64, i32, system } from '@escapement/core'
import { createActors, objectSystem } from '../src'

const Position = component('Position', { x: f64 })
const Heat = component('Heat', { degrees: i32 })
export const Call = event('Call')
export const ROOMS = ['yard', 'shed']

/** Counts the calls of each kind of the game's code, and throws at one of them. */
export class Faults {
  calls = new Map()
  fired = false
  #target

  /** Counts from now on, and throws at the call that is `[kind, index]`. */
  watch(target) {
    this.calls = new Map()
    this.fired = false
    this.#target = target
  }

  at(kind) {
    const index = this.calls.get(kind) ?? 0
    this.calls.set(kind, index + 1)
    if (kind !== this.#target?.[0] || index !== this.#target[1]) return
    this.fired = true
    throw new Error(`fault in ${kind}`)
  }
}

/** Two groups and a manager, with a possible fault in every piece of code that they call. */
export function createFaultyGame(seed) {
  const world = createWorld({ seed, capacity: 256 })
  const faults = new Faults()
  const roll = (sides) => Math.floor(world.random.float() * sides)
  /** Every object that has been an actor, in order of first use. */
  const everyone = []

  class Worker {
    x = 0
    jobs = []
    pet = undefined
    stove = { degrees: 0 }
    constructor() {
      faults.at('constructor')
    }
    get degrees() {
      faults.at('getter')
      return this.stove.degrees
    }
    set degrees(degrees) {
      faults.at('setter')
      this.stove = { degrees }
    }
    init() {
      faults.at('init')
      everyone.push(this)
      if (roll(2)) workers.bind(this, Position)
      if (roll(2)) workers.sync(this, Heat)
    }
    roomEnter = () => faults.at('roomEnter')
    roomExit = () => faults.at('roomExit')
    draw = () => faults.at('draw')
    destroy = () => faults.at('destroy')
    update() {
      faults.at('update')
      this.x += 1.5
      this.degrees += 2
      this.jobs.push(roll(9))
      if (this.jobs.length > 3) this.jobs.shift()
      acts[roll(24)]?.(this)
    }
    save() {
      faults.at('save')
      const { x, jobs, stove, pet } = this
      return { x, jobs, stove, pet: pet && pets.entityOf(pet) }
    }
    load({ x, jobs, stove, pet }) {
      this.x = x
      this.jobs.splice(0, 9, ...jobs)
      faults.at('load')
      this.stove = stove
      this.pet = pet && pets.actorOf(pet)
    }
  }

  const makePet = () => ({
    x: 0,
    update() {
      this.x++
    },
    save() {
      faults.at('save')
      return this.x
    },
    load(x) {
      this.x = x
      faults.at('load')
    },
  })

  const acts = [
    () => workers.size < 12 && workers.add(new Worker(), { room: ROOMS[roll(2)] }),
    () => workers.size < 12 && workers.add(new Worker()),
    (self) => workers.size > 3 && workers.remove(self),
    (self) => workers.moveToRoom(self, ROOMS[roll(2)]),
    (self) => workers.bind(self, Position),
    (self) => workers.unbind(self, roll(2) ? Position : Heat),
    (self) => workers.sync(self, Heat),
    () => workers.switchRoom(ROOMS[roll(2)]),
    (self) => {
      if (self.pet) pets.remove(self.pet)
      self.pet = makePet()
      everyone.push(self.pet)
      pets.add(self.pet, { kind: 'pet' })
      pets.bind(self.pet, Position)
    },
  ]

  const faultyArgs = (given) => [faults.at('args'), given]
  const hooks = ['init', 'update', 'draw', 'roomEnter', 'roomExit', 'destroy']
  const workers = createActors(world, {
    name: 'workers',
    rooms: ROOMS,
    components: [Position, Heat],
    kinds: { worker: Worker },
    args: Object.fromEntries(hooks.map((hook) => [hook, faultyArgs])),
  })
  const foreman = {
    shifts: 0,
    update() {
      if (++this.shifts % 3 === 0) workers.thawRoom(ROOMS[roll(2)])
    },
    save() {
      faults.at('manager save')
      return this.shifts
    },
    load(shifts) {
      this.shifts = shifts
      faults.at('manager load')
    },
  }
  world.addSystem(objectSystem('foreman', foreman, { saved: true }))
  const create = () => {
    faults.at('create')
    return makePet()
  }
  const pets = createActors(world, { name: 'pets', components: [Position], kinds: { pet: { create } } })
  world.addSystem(
    system('weather', () => {
      const calls = world.reader(Call)
      const warm = world.query(Heat)
      const { degrees } = world.columns(Heat)
      return () => {
        for (const slot of warm.slots()) degrees[slot]--
        for (const room of calls.read()) workers.add(new Worker(), { room })
      }
    }),
  )
  for (let i = 0; i < 6; i++) workers.add(new Worker())

  const run = (ticks) => {
    for (let i = 0; i < ticks; i++) world.step(10)
  }
  return { world, workers, pets, foreman, everyone, faults, run }
}
