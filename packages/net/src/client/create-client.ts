import type { Schema, World } from '@escapement/core'
import { check, FUNCTION } from '../errors/check'
import { fail } from '../errors/net-error'
import { Catalog, payloadOf } from '../events/catalog'
import { WORLD } from '../match/match-options'
import { TRANSPORT, type Transport } from '../transports/transport'
import type { Client, ClientStatus } from './client'
import { type ClientOptions, clientSettings } from './client-options'
import { ClientSession } from './client-session'
import type { ClientParts } from './follower'
import { OwnPlayer } from './own-player'

/**
 * Makes a client. It takes the host's state into `world`, which needs the same fixed systems, and runs it on a loop of
 * its own, far enough ahead for each input to reach the host in time. It does nothing until `start()`.
 *
 * @example
 * ```ts
 * import { createWorld, i8 } from '@escapement/core'
 * import * as net from '@escapement/net'
 * import { manualDriver } from '@escapement/scheduler'
 *
 * const input = net.playerInput('Steer', { x: i8 })
 * const shared = { input, driver: manualDriver() }
 * const host = net.createHost(createWorld(), { ...shared, hz: 60 })
 * const pair = net.localPair()
 * const client = net.createClient(createWorld(), {
 *   ...shared,
 *   transport: pair.client,
 *   sample: () => ({ x: 1 }),
 * })
 * host.accept(pair.host)
 * host.start()
 * client.start()
 * shared.driver.advance(500)
 * console.log(client.status) // => playing
 * ```
 * @see docs/multiplayer.md#a-host-and-a-client
 */
export function createClient<S extends Schema>(world: World, options: ClientOptions<S>): Client {
  check('The world', world, WORLD)
  const settings = clientSettings(options)
  const { onStatus, onError } = options
  const catalog = new Catalog(options.input, options.commands)
  const own = new OwnPlayer(catalog, options.token)
  const counts = { rollbacks: 0, rerunTicks: 0, desyncs: 0, lateInputs: 0, roundTripMs: 0, bytesIn: 0, bytesOut: 0 }
  const handlers = new Set<{ name: string; handler(payload: never, tick: number): void }>()
  let confirmedTick = 0
  let reported: ClientStatus = 'connecting'
  let stopped = false

  const parts: ClientParts = {
    world,
    catalog,
    settings,
    own,
    counts,
    onFinal(tick, events) {
      confirmedTick = tick + 1
      for (const event of handlers.size > 0 ? events : []) {
        for (const { name, handler } of handlers) {
          if (name === event.channel.event.name) handler(payloadOf(event) as never, tick)
        }
      }
    },
  }

  function changed(): void {
    if (session.status === reported) return
    reported = session.status
    onStatus?.(reported)
  }

  function failed(error: unknown): void {
    if (!onError) throw error
    onError(error)
  }

  function requireRunning(what: string): void {
    if (stopped) fail('stopped', `${what} was called on a client that has stopped. Make a new one.`)
  }

  const open = (transport: Transport) => new ClientSession(parts, transport, { changed, failed })
  let session = open(options.transport)

  return {
    get player() {
      return own.player
    },
    get token() {
      return own.token
    },
    get status() {
      return session.status
    },
    get reason() {
      return session.closure?.reason
    },
    get detail() {
      return session.closure?.detail
    },
    get confirmedTick() {
      return session.follower?.prediction.finalTick ?? confirmedTick
    },
    start() {
      requireRunning('client.start')
      session.start()
    },
    stop() {
      stopped = true
      session.end({ reason: 'left', detail: 'The client left.' })
    },
    reconnect(transport) {
      requireRunning('client.reconnect')
      const old = session
      session = open(check('The transport', transport, TRANSPORT))
      counts.bytesIn += old.link.bytesIn
      counts.bytesOut += old.link.bytesOut
      old.end({ reason: 'replaced', detail: 'The client connected again.' }, false)
      session.start()
      changed()
    },
    send(command, values) {
      requireRunning('client.send')
      if (settings.spectator) fail('unknown-command', 'A spectator cannot send commands.')
      const encoded = catalog.encodeCommand('player-command', command, values ?? {})
      // A tick that runs again has sent its commands already.
      if (!world.rerun) own.addCommand(encoded)
    },
    onConfirmed(event, handler) {
      const { names } = catalog
      check('The event', event?.name, [(name) => names.includes(name as string), `one of ${names.join(', ')}`])
      const entry = { name: event.name, handler: check('The handler', handler, FUNCTION) }
      handlers.add(entry)
      return () => void handlers.delete(entry)
    },
    stats() {
      const { bytesIn, bytesOut, roundTripMs } = session.link
      return { ...counts, roundTripMs, bytesIn: counts.bytesIn + bytesIn, bytesOut: counts.bytesOut + bytesOut }
    },
  }
}
