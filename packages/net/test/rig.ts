import { manualDriver } from '@escapement/scheduler'
import { expect } from 'vitest'
import { createClient, createHost, PlayerJoined, PlayerLeft, simulatedLink } from '../src'
import { COMMANDS, createGame, Order, Ship, Steer, Wave } from './game'

export const BAD_LINK = { delayMs: 50, jitterMs: 30, loss: 0.15, repeat: 0.1, reorder: 0.1 }

/** The hash after the latest run of each tick, by the tick that it leads to. */
export function hashesOf(world, every = 1) {
  const hashes = new Map()
  world.onTickEnd(() => world.tick % every === 0 && hashes.set(world.tick, world.hash()))
  return hashes
}

/** A started host at 60 Hz on a manual driver, and the means to join it. */
export function createMatch({ rocks = 3, world = createGame(rocks), watchEvery = 10, ...options } = {}) {
  const driver = manualDriver()
  const shared = { input: Steer, commands: COMMANDS, driver }
  const host = createHost(world, { ...shared, hz: 60, ...options })
  const hashes = hashesOf(world, watchEvery)
  const log = []
  const readers = [PlayerLeft, PlayerJoined, Steer, Order, Wave].map((event) => [event, world.reader(event)])
  world.onTickEnd((tick) => {
    for (const [event, reader] of readers) for (const payload of reader.read()) log.push({ tick, event, payload })
  })
  host.start()
  let seed = 0

  function connect(conditions = {}) {
    const link = simulatedLink({ driver, seed: ++seed, delayMs: 20, ...conditions })
    return { link, connection: host.accept(link.host) }
  }

  function join({ conditions, world = createGame(rocks), wrap = (transport) => transport, ...options } = {}) {
    const peer = { ...connect(conditions), world, input: {}, statuses: [], desyncs: [] }
    const own = hashesOf(world, watchEvery)
    const client = createClient(world, {
      ...shared,
      transport: wrap(peer.link.client),
      sample: () => peer.input,
      onStatus: (status) => peer.statuses.push(status),
      onDesync: (report) => peer.desyncs.push(report),
      ...options,
    })
    client.start()
    return Object.assign(peer, {
      client,
      /** Its confirmed hashes, as `[tick, hash]`. */
      confirmed: (from = 0) => [...own].filter(([tick]) => tick > from && tick <= client.confirmedTick),
      forgetGuesses() {
        for (const tick of own.keys()) if (tick > client.confirmedTick) own.delete(tick)
      },
      reconnect(conditions) {
        peer.forgetGuesses()
        Object.assign(peer, connect(conditions))
        client.reconnect(peer.link.client)
      },
      /** It is playing, has kept up, and has had the host's state on every confirmed tick after `from`. */
      expectInStep(from = 0) {
        expect([client.status, client.detail]).toEqual(['playing', undefined])
        expect(client.confirmedTick).toBeGreaterThan(match.world.tick - 120)
        const confirmed = peer.confirmed(from)
        expect(confirmed.length).toBeGreaterThan(0)
        expect(confirmed).toEqual(confirmed.map(([tick]) => [tick, hashes.get(tick)]))
      },
    })
  }

  const match = {
    driver,
    world,
    host,
    log,
    connect,
    join,
    heard: (event) => log.filter((entry) => entry.event === event).map(({ tick, payload }) => ({ tick, ...payload })),
    /** Lets time pass, while these peers change their input five times a second. */
    play(ms, ...peers) {
      for (let left = ms; left > 0; left -= 200) {
        for (const [i, peer] of peers.entries()) peer.input = { x: ((Math.floor(driver.now() / 200) + i) % 3) - 1 }
        driver.advance(Math.min(left, 200))
      }
    },
  }
  return match
}

export const shipOf = (world, player) =>
  [...world.query(Ship)].map((entity) => world.get(entity, Ship)).find((ship) => ship.player === player)
