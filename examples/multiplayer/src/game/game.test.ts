import { findDesync } from '@escapement/core/replay'
import { createClient, createHost, PlayerJoined, PlayerLeft, simulatedLink } from '@escapement/net'
import { manualDriver } from '@escapement/scheduler'
import { expect, test } from 'vitest'
import { STEP_MS } from '../protocol'
import { Player, Position, Puck, Steer, Velocity } from './components'
import { createGame, PUCKS } from './game'
import { MAX_AWAY } from './players'
import { HOLE } from './table'

function step(world, event, payload) {
  world.emit(event, payload)
  world.step(STEP_MS)
}

test('a puck knocked into the hole scores for the player, and is replaced', () => {
  const world = createGame(1)
  step(world, PlayerJoined, { player: 7 })
  const [player] = world.query(Player)
  const [puck] = world.query(Puck)
  world.set(player, Position, { x: HOLE.x, y: HOLE.y - 200 })
  world.set(puck, Position, { x: HOLE.x, y: HOLE.y - 120 })
  for (let i = 0; i < 20; i++) step(world, Steer, { player: 7, x: 0, y: 1 })

  expect(world.get(player, Player).score).toBe(1)
  expect(world.isAlive(puck)).toBe(false)
  expect(world.query(Puck).count).toBe(PUCKS)
})

test('steering harder than a key can gains nothing', () => {
  const speedAfter = (x, y) => {
    const world = createGame(1)
    step(world, PlayerJoined, { player: 1 })
    step(world, Steer, { player: 1, x, y })
    return [...world.query(Player)].map((player) => world.get(player, Velocity))
  }
  expect(speedAfter(127, -5)).toEqual(speedAfter(1, -1))
})

test('a player who leaves is off the table, and has their score on coming back', () => {
  const world = createGame(1)
  step(world, PlayerJoined, { player: 1 })
  const [player] = world.query(Player)
  world.set(player, Player, { score: 3 })
  step(world, PlayerLeft, { player: 1 })
  expect(world.query(Player, Position).count).toBe(0)
  step(world, PlayerJoined, { player: 1 })
  expect([...world.query(Player, Position)].map((entity) => world.get(entity, Player))).toEqual([{ id: 1, score: 3 }])
})

test('only the latest to leave are remembered', () => {
  const world = createGame(1)
  for (let player = 1; player <= 300; player++) {
    for (const event of [PlayerJoined, PlayerLeft]) step(world, event, { player })
  }
  const ids = [...world.query(Player)].map((entity) => world.get(entity, Player).id)
  expect([ids.length, Math.min(...ids)]).toEqual([MAX_AWAY, 301 - MAX_AWAY])
})

test('the game is deterministic in every engine, as prediction needs', () => {
  function inputs(world, tick) {
    if (tick < 8) world.emit(PlayerJoined, { player: tick + 1 })
    if (tick === 100) world.emit(PlayerLeft, { player: 2 })
    world.emit(Steer, { player: (tick % 8) + 1, x: ((tick >> 4) % 3) - 1, y: (tick % 3) - 1 })
  }
  expect(findDesync(() => createGame(1), { ticks: 200, stepMs: STEP_MS, inputs, portableMath: true })).toBeUndefined()
})

test('players on bad links stay in step with the server', () => {
  const driver = manualDriver()
  const host = createHost(createGame('room'), { input: Steer, driver, stepMs: STEP_MS })
  host.start()
  const clients = [25, 100, 300].map((delayMs, seed) => {
    const link = simulatedLink({ driver, seed, delayMs, jitterMs: 20, loss: 0.1 })
    const sample = () => ({ x: (Math.floor(driver.now() / 700 + seed) % 3) - 1, y: seed - 1 })
    const client = createClient(createGame(), { input: Steer, driver, transport: link.client, sample })
    host.accept(link.host)
    client.start()
    return client
  })
  driver.advance(20_000)
  for (const client of clients) {
    expect(client.confirmedTick).toBeGreaterThan(380)
    expect(client.stats().rollbacks).toBeGreaterThan(20)
    expect(client.stats().desyncs).toBe(0)
  }
})
