import { manualDriver } from '@escapement/scheduler'
import { expect, test } from 'vitest'
import { Player, Position } from '../game/components'
import { createGame } from '../game/game'
import { MAX_LEAD_TICKS, STEP_MS } from '../protocol'
import { Match } from '../server/match'
import { createDelayLine } from './delay-line'
import { Prediction } from './prediction'
import { absorbCorrections, fadeOffsets, Offset } from './smoothing'

/** A server and its clients on one manual clock, with delay lines in place of sockets. */
function createTable() {
  const driver = manualDriver()
  const world = createGame(1)
  const hashes = new Map()
  world.onTickEnd(() => hashes.set(world.tick, world.hash()))
  const clients = []
  const match = new Match(world, {
    driver,
    broadcast(delta) {
      for (const client of clients) client.down(() => client.prediction.receiveDelta(delta))
    },
    onError(error) {
      throw error
    },
  })
  match.loop.start()

  function join(roundTripMs) {
    const welcome = match.join()
    const client = { roundTripMs, direction: { x: 0, y: 0 } }
    const up = createDelayLine(driver, () => client.roundTripMs / 2)
    client.down = createDelayLine(driver, () => client.roundTripMs / 2)
    const receive = {
      steer: (message) => match.steer(welcome.player, message),
      ping: (tick) => client.down(() => client.prediction.receivePong(tick)),
    }
    client.prediction = new Prediction(welcome, {
      driver,
      direction: () => client.direction,
      send: (type, payload) => up(() => receive[type](payload)),
    })
    client.prediction.loop.start()
    clients.push(client)
    return client
  }

  /** Every client changes direction in its own rhythm. */
  function play(turns, players = clients) {
    for (let turn = 0; turn < turns; turn++) {
      players.forEach((client, i) => {
        client.direction = { x: ((turn + i) % 3) - 1, y: (((turn >> 1) + 2 * i) % 3) - 1 }
      })
      driver.advance(470)
    }
  }

  /** Checks a prediction of a tick that the server has yet to run. */
  function expectConverged() {
    for (const { prediction } of clients) {
      const { tick } = prediction.world
      const hash = prediction.world.hash()
      expect(tick).toBeGreaterThan(world.tick)
      driver.advance(MAX_LEAD_TICKS * STEP_MS)
      expect(hash).toBe(hashes.get(tick))
    }
  }

  return { driver, world, match, join, play, expectConverged }
}

const placeOf = (world) => world.get([...world.query(Player)][0], Position)

test('a move shows on the next tick, long before the server hears of it', () => {
  const { driver, world, join } = createTable()
  const client = join(400)
  driver.advance(3000)
  const { x } = placeOf(world)
  client.direction = { x: 1, y: 0 }
  driver.advance(60)
  expect(placeOf(client.prediction.world).x).toBeGreaterThan(x)
  expect(placeOf(world).x).toBe(x)
})

test.each([0, 30, 130, 400, 1000])('with a round trip of %i ms, a lone player is never corrected', (roundTripMs) => {
  const { driver, join, play, expectConverged } = createTable()
  const { prediction } = join(roundTripMs)
  driver.advance(5000)
  const { corrections } = prediction
  play(100)
  expect(prediction.corrections).toBe(corrections)
  expectConverged()
})

test('players who cannot foresee each other are corrected, and converge with a late joiner', () => {
  const { driver, world, join, play, expectConverged } = createTable()
  const clients = [join(80), join(300)]
  play(60)
  clients.push(join(170))
  play(60)
  driver.advance(1000)

  for (const { prediction } of clients) expect(prediction.corrections).toBeGreaterThan(50)
  expect(world.query(Player).count).toBe(3)
  expectConverged()
})

test('the lead follows the round trip up and down', () => {
  const { join, play, expectConverged } = createTable()
  const client = join(0)
  for (const roundTripMs of [0, 800, 100]) {
    client.roundTripMs = roundTripMs
    play(20)
    const { world, confirmed } = client.prediction
    expect(world.tick - confirmed.tick - roundTripMs / STEP_MS).toBeOneOf([1, 2, 3, 4])
  }
  expectConverged()
})

test('a client waits for a silent server at the edge of its window, and then carries on', () => {
  const { driver, match, join, play, expectConverged } = createTable()
  const { prediction } = join(100)
  play(5)
  match.loop.stop()
  play(20)
  expect(prediction.world.tick).toBe(prediction.confirmed.tick + MAX_LEAD_TICKS)
  match.loop.start()
  driver.advance(10_000)
  expect(prediction.world.tick - prediction.confirmed.tick).toBeLessThan(7)
  expectConverged()
})

test('a client that slept for a minute catches up', () => {
  const { driver, join, play, expectConverged } = createTable()
  const [sleeper] = [join(100), join(100)]
  play(5)
  sleeper.prediction.loop.stop()
  play(130)
  sleeper.prediction.loop.start()
  driver.advance(2000)
  expectConverged()
})

test('smoothing hides corrections, fades, and leaves the state alone', () => {
  const { driver, join, play, expectConverged } = createTable()
  const { world } = join(300).prediction
  const other = join(300)
  world.addSystem(absorbCorrections)
  world.addSystem(fadeOffsets)
  const largestOffset = () => Math.max(...[...world.query(Offset)].map((disc) => Math.abs(world.get(disc, Offset).x)))
  let largest = 0
  world.onTickStart(() => {
    largest = Math.max(largest, largestOffset())
  })
  play(20, [other])
  driver.advance(3000)

  expect(largest).toBeGreaterThan(10)
  expect(largestOffset()).toBeLessThan(0.01)
  expectConverged()
})
