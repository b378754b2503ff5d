import { system } from '@escapement/core'
import { applyDelta } from '@escapement/core/replay'
import { manualDriver } from '@escapement/scheduler'
import { expect, test } from 'vitest'
import { Player, Steering } from '../game/components'
import { createGame } from '../game/game'
import { MAX_LEAD_TICKS, STEP_MS } from '../protocol'
import { Match } from './match'
import { BadInput } from './steer-queue'

function open(driver = manualDriver()) {
  const world = createGame(1)
  const deltas = []
  const errors = []
  const match = new Match(world, { driver, broadcast: (delta) => deltas.push(delta), onError: (e) => errors.push(e) })
  const { player } = match.join()
  match.loop.start()
  const run = (ticks) => driver.advance(ticks * STEP_MS)
  const steering = () => world.get([...world.query(Player)][0], Steering)
  return { world, match, player, deltas, errors, run, steering }
}

test('a late joiner rebuilds the state from one snapshot and the deltas after it', () => {
  const { world, match, player, deltas, run } = open()
  match.steer(player, { tick: 0, x: 1, y: 1 })
  run(100)
  const welcome = match.join()
  deltas.length = 0
  run(100)

  expect(welcome).toMatchObject({ player: 2, tick: 100 })
  expect(deltas.reduce((base, delta) => applyDelta(base, delta), welcome.snapshot)).toEqual(world.snapshot())
  expect(Math.max(...deltas.map((delta) => delta.length))).toBeLessThan(welcome.snapshot.length / 2)
})

test('an early input waits for its tick', () => {
  const { match, player, run, steering } = open()
  match.steer(player, { tick: 5, x: 1, y: 0 })
  run(5)
  expect(steering()).toEqual({ x: 0, y: 0 })
  run(1)
  expect(steering()).toEqual({ x: 1, y: 0 })
})

test('of several late inputs, the newest counts from the next tick', () => {
  const { match, player, run, steering } = open()
  run(10)
  match.steer(player, { tick: 3, x: 1, y: 0 })
  match.steer(player, { tick: 4, x: 0, y: -1 })
  run(1)
  expect(steering()).toEqual({ x: 0, y: -1 })
})

test('a message cannot steer another player', () => {
  const { match, player, run, steering } = open()
  match.steer(match.join().player, { tick: 0, x: 1, y: 1, player })
  run(1)
  expect(steering()).toEqual({ x: 0, y: 0 })
})

test.each([
  [undefined],
  [null],
  ['left'],
  [[6, 1, 0]],
  [{ tick: 6 }],
  [{ tick: 6, x: 50, y: 0 }],
  [{ tick: 6, x: 0.5, y: 0 }],
  [{ tick: 6, x: 0, y: Number.NaN }],
  [{ tick: 6, x: '1', y: 0 }],
  [{ tick: 6.5, x: 1, y: 0 }],
  [{ tick: -1, x: 1, y: 0 }],
  [{ tick: Number.POSITIVE_INFINITY, x: 1, y: 0 }],
  [{ tick: 5, x: 1, y: 0 }],
  [{ tick: MAX_LEAD_TICKS + 1, x: 1, y: 0 }],
])('the input %j is refused and changes nothing', (message) => {
  const [tried, untouched] = [open(), open()]
  for (const { match, player } of [tried, untouched]) match.steer(player, { tick: 5, x: 0, y: 1 })
  expect(() => tried.match.steer(tried.player, message)).toThrow(BadInput)
  for (const { match, player, run } of [tried, untouched]) {
    match.steer(player, { tick: 6, x: -1, y: 0 })
    run(40)
  }
  expect(tried.world.hash()).toBe(untouched.world.hash())
})

test('a match that throws stops alone', () => {
  const driver = manualDriver()
  const [faulty, sound] = [open(driver), open(driver)]
  faulty.world.addSystem(
    system('bug', () => ({ tick }) => {
      if (tick === 3) throw new Error('Oops')
    }),
  )
  sound.run(20)

  expect(faulty.errors).toHaveLength(1)
  expect(faulty.errors[0].message).toMatch(/"bug".*Oops/)
  expect([faulty.deltas.length, sound.deltas.length]).toEqual([3, 20])
})
