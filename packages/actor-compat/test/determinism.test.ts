import { component, createWorld, event, f64, not, system } from '@escapement/core'
import { createRecorder, createRollback, findDesync, openReplay } from '@escapement/core/replay'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createActors, InFrozenRoom } from '../src'

const Position = component('Position', { x: f64 })
const Poke = event('Poke')
const ROOMS = ['hall', 'cave', 'attic']

/** Actors that breed, die, wander between rooms, bind and unbind, all by the world's dice. */
function createGame({ forgetful = false } = {}) {
  const world = createWorld({ seed: 3, capacity: 512 })
  const roll = (sides) => Math.floor(world.random.float() * sides)
  const heard = []
  class Critter {
    x = 0
    age = 0
    init() {
      if (roll(2)) actors.bind(this, Position)
    }
    roomEnter() {
      this.x += 0.5
    }
    destroy() {
      if (!world.rerun) heard.push(world.tick)
      if (actors.size < 6) actors.add(new Critter())
    }
    update() {
      this.x += ++this.age
      const choice = roll(30)
      if (choice < 3 && actors.size < 30) actors.add(new Critter(), { room: ROOMS[choice] })
      else if (choice < 5) actors.remove(this)
      else if (choice < 6) world.despawn(actors.entityOf(this))
      else if (choice < 8) actors.moveToRoom(this, ROOMS[roll(3)])
      else if (choice < 9) actors.bind(this, Position)
      else if (choice < 10) actors.unbind(this, Position)
      else if (choice < 11) actors.switchRoom(ROOMS[roll(3)])
    }
    save() {
      return forgetful ? { x: this.x } : { x: this.x, age: this.age }
    }
    load(data) {
      Object.assign(this, data)
    }
  }
  const actors = createActors(world, { rooms: ROOMS, components: [Position], kinds: { critter: Critter } })
  world.addSystem(
    system('wind', () => {
      const pokes = world.reader(Poke)
      const moved = world.changed(Position, not(InFrozenRoom))
      const p = world.columns(Position)
      return ({ tick }) => {
        for (const entity of moved) p.x[world.slotOf(entity)] /= 2
        for (const room of pokes.read()) actors.add(new Critter(), { room: ROOMS[room] })
        if (tick % 5 === 0) actors.thawRoom(ROOMS[roll(3)])
      }
    }),
  )
  for (let i = 0; i < 10; i++) actors.add(new Critter())
  const run = (ticks) => {
    for (let i = 0; i < ticks; i++) world.step(10)
  }
  const state = () => [world.hash(), [...actors].map(({ x, age }) => [x, age])]
  return { world, actors, heard, run, state }
}

test('restore then run equals an unbroken run, in place and in a new world', () => {
  fc.assert(
    fc.property(fc.nat(60), fc.nat(40), (before, after) => {
      const [game, fresh] = [createGame(), createGame()]
      game.run(before)
      const snapshot = game.world.snapshot()
      game.run(after)
      const expected = game.state()
      for (const [twin, bytes] of [
        [game, snapshot],
        [game, snapshot.slice()],
        [fresh, snapshot],
      ]) {
        twin.world.restore(bytes)
        twin.run(after)
        expect(twin.state()).toEqual(expected)
      }
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('a peer that gets its inputs late ends where one that got them on time does', () => {
  const input = fc.record({ tick: fc.nat(39), room: fc.nat(2), delay: fc.nat(8) })
  fc.assert(
    fc.property(fc.array(input, { minLength: 3, maxLength: 12 }), (inputs) => {
      const [prompt, late] = [0, 1].map((lateness) => {
        const game = createGame()
        const rollback = createRollback(game.world, { pastTicks: 8 })
        for (let now = 0; now < 50; now++) {
          for (const { tick, room, delay } of inputs)
            if (tick + delay * lateness === now) rollback.input(tick, Poke, room)
          game.run(1)
        }
        return game.state()
      })
      expect(late).toEqual(prompt)
    }),
    { seed: 2, numRuns: 40 },
  )
})

test('actors can tell a re-run', () => {
  const { world, heard, run } = createGame()
  const rollback = createRollback(world, { pastTicks: 30 })
  run(30)
  const before = [...heard]
  rollback.input(0, Poke, 0)
  expect(before.length).toBeGreaterThan(0)
  expect(heard).toEqual(before)
})

test('a replay plays and seeks in a new world', () => {
  const game = createGame()
  game.run(7)
  const recorder = createRecorder(game.world, { hashEvery: 1 })
  const states = []
  for (let i = 0; i < 80; i++) {
    if (i % 9 === 0) game.world.emit(Poke, i % 3)
    game.run(1)
    states[game.world.tick] = game.state()
  }
  const viewer = createGame()
  const replay = openReplay(viewer.world, recorder.save())
  for (const tick of [87, 20, 55]) {
    replay.seek(tick)
    expect(viewer.state()).toEqual(states[tick])
  }
})

test('the desync finder passes the game, and catches a field that save leaves out', () => {
  const inputs = (world, tick) => tick % 7 === 0 && world.emit(Poke, tick % 3)
  expect(findDesync(() => createGame().world, { ticks: 100, inputs })).toBeUndefined()
  const desync = findDesync(() => createGame({ forgetful: true }).world)
  expect(desync).toMatchObject({ system: 'actors.update', cause: 'unsaved-state' })
})
