import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createGame, Died, Push, playTo, Tally } from '../../../test/game'
import { expectError, expectRefusal, steps } from '../../../test/kit'
import { system } from '../..'
import { createRecorder, createRollback, openReplay } from '..'

test('peers that get inputs late and out of order end on the same hash, and so do their recordings', () => {
  const input = fc.record({
    tick: fc.nat(24),
    force: fc.integer({ min: -5, max: 5 }),
    order: fc.nat(1),
    delays: fc.tuple(fc.nat(8), fc.nat(8)),
  })
  const property = fc.property(fc.array(input, { maxLength: 40, size: 'max' }), (inputs) => {
    const onTime = createGame()
    const planner = createRollback(onTime, { pastTicks: 1 })
    for (const { tick, force, order } of inputs) planner.input(tick, Push, force, order)
    playTo(onTime, 33)

    for (const peer of [0, 1]) {
      const world = createGame()
      const recorder = createRecorder(world, { hashEvery: 3 })
      const rollback = createRollback(world, { pastTicks: 8 })
      const receive = () => {
        for (const { tick, force, order, delays } of peer ? inputs.toReversed() : inputs) {
          if (tick + delays[peer] === world.tick) rollback.input(tick, Push, force, order)
        }
      }
      while (world.tick < 33) {
        if (peer) rollback.batch(receive)
        else receive()
        playTo(world, world.tick + 1)
      }
      expect(world.hash()).toBe(onTime.hash())
      const replayed = createGame()
      expect([openReplay(replayed, recorder.save()).run(), replayed.hash()]).toEqual([undefined, onTime.hash()])
    }
  })
  fc.assert(property, { seed: 5, numRuns: 40 })
})

test('a late input equals an emitted one on time, across a change of step, and waiting inputs go on waiting', () => {
  const onTime = playTo(createGame(), 47)
  onTime.emit(Push, 99)
  playTo(onTime, 53).emit(Push, 1)
  const late = createGame()
  const rollback = createRollback(late, { pastTicks: 8 })
  playTo(late, 53).emit(Push, 1)
  rollback.input(47, Push, 99)
  expect(late.hash()).toBe(onTime.hash())
})

test('re-runs are marked, a batch goes back once, and watchers hear nothing twice', () => {
  const world = createGame()
  const runs = []
  world.addSystem(
    system('sound', () => ({ tick, rerun }) => {
      runs.push(rerun && world.rerun ? `${tick}*` : `${tick}`)
      world.emit(Died, 'beep')
    }),
  )
  const watcher = world.reader(Died)
  const rollback = createRollback(world, { pastTicks: 8 })
  steps(world, 3)
  rollback.batch(() => {
    rollback.input(2, Push, 1)
    rollback.input(1, Push, 1)
  })
  steps(world, 1)
  expect(runs.join(' ')).toBe('0 1 2 1* 2* 3')
  expect(watcher.read().filter((died) => died === 'beep').length).toBe(4)
})

test('inputs from tick hooks are not doubled by a re-run', () => {
  const world = createGame()
  const rollback = createRollback(world, { pastTicks: 8 })
  world.onTickStart((tick) => tick === 1 && [world.emit(Push, 'emitted'), rollback.input(1, Push, 'given')])
  world.replaceSystem(
    system('push', () => {
      const pushes = world.reader(Push)
      return () => world.resource(Tally).value.pushes.push(...pushes.read())
    }),
  )
  steps(world, 3)
  rollback.input(0, Push, 'late')
  expect(world.resource(Tally).value.pushes).toEqual(['late', 'emitted', 'given'])
})

test('an input outside the window, or one that cannot be saved, is refused', () => {
  const world = createGame()
  const rollback = createRollback(world, { pastTicks: 8, futureTicks: 5 })
  playTo(world, 20)
  expectRefusal(world, () => rollback.input(11, Push, 1), 'tick-out-of-range', /Tick 11 .*ticks 12 to 25.*pastTicks/)
  expectRefusal(world, () => rollback.input(26, Push, 1), 'tick-out-of-range', /futureTicks/)
  expectRefusal(world, () => rollback.input(15.5, Push, 1), 'invalid-argument', /whole number/)
  expectRefusal(world, () => rollback.input(15, Push, new Date()), 'unsaveable', /"Push"/)
  expectError(() => createRollback(world, { pastTicks: 1 }), 'world-busy', /already/)
  expect(playTo(world, 30).hash()).toBe(playTo(createGame(), 30).hash())
  rollback.stop()
  expectError(() => rollback.input(30, Push, 1), 'invalid-argument', /stop/)
})

test('seek goes back and forth until a step starts a new future', () => {
  const world = createGame()
  const recorder = createRecorder(world, { hashEvery: 1 })
  const rollback = createRollback(world, { pastTicks: 10 })
  playTo(world, 30)
  for (const tick of [20, 27, 30, 22]) {
    rollback.seek(tick)
    expect([world.hash(), rollback.firstTick, rollback.lastTick]).toEqual([playTo(createGame(), tick).hash(), 20, 30])
  }
  steps(world, 7, 5)
  expectRefusal(world, () => rollback.seek(30), 'tick-out-of-range', /20 to 29/)
  const replay = openReplay(createGame(), recorder.save())
  expect([replay.run(), replay.firstTick, replay.lastTick]).toEqual([undefined, 0, 29])
})

test("correct takes the authority's past and keeps the inputs since", () => {
  const server = playTo(createGame(), 10)
  const client = createGame()
  const rollback = createRollback(client, { pastTicks: 16 })
  playTo(client, 18)
  expect(rollback.correct(server.snapshot())).toBe(false)
  server.emit(Push, 42)
  expect(rollback.correct(playTo(server, 12).snapshot())).toBe(true)
  const stale = server.snapshot()
  expect(client.hash()).toBe(playTo(server, 18).hash())
  expectRefusal(client, () => rollback.input(11, Push, 1), 'tick-out-of-range', /ticks 12 to/)

  rollback.correct(playTo(server, 25).snapshot())
  expect(playTo(client, 28).hash()).toBe(playTo(server, 28).hash())
  expectRefusal(client, () => rollback.correct(stale), 'tick-out-of-range', /Tick 12/)
})

test('a restore empties the window', () => {
  const world = createGame()
  const rollback = createRollback(world, { pastTicks: 8 })
  playTo(world, 10).restore(playTo(createGame(2), 8).snapshot())
  expect([rollback.firstTick, rollback.lastTick]).toEqual([8, 8])
})
