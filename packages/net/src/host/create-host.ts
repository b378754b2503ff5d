import type { Schema, World } from '@escapement/core'
import { createLoop } from '@escapement/scheduler'
import { check } from '../errors/check'
import { fail } from '../errors/net-error'
import { Catalog } from '../events/catalog'
import { WORLD } from '../match/match-options'
import { TRANSPORT } from '../transports/transport'
import type { Closure } from '../wire/close-reason'
import { type Command, emptyFrame } from '../wire/host-records'
import { Authority } from './authority'
import type { Host } from './host'
import { type HostOptions, hostSettings } from './host-options'
import { Seats } from './seats'
import { Sessions } from './sessions'

/**
 * Makes the host of a match. It runs the world on a loop of its own, decides each tick's inputs and never goes back. It
 * does nothing until `start()`. To record the match, give the same world to `createRecorder`.
 *
 * @example
 * ```ts
 * import { createWorld, i8 } from '@escapement/core'
 * import { createHost, playerInput } from '@escapement/net'
 * import { manualDriver } from '@escapement/scheduler'
 *
 * const input = playerInput('Steer', { x: i8 })
 * const driver = manualDriver()
 * const world = createWorld()
 * createHost(world, { input, driver, hz: 60 }).start()
 * driver.advance(1000)
 * console.log(world.tick) // => 60
 * ```
 * @see docs/multiplayer.md#a-host-and-a-client
 */
export function createHost<S extends Schema>(world: World, options: HostOptions<S>): Host {
  check('The world', world, WORLD)
  const settings = hostSettings(options)
  const { onDisconnect, onError } = options
  const { driver, stepMs } = settings
  const catalog = new Catalog(options.input, options.commands)
  const authority = new Authority(world, catalog, settings)
  const seats = new Seats(catalog.idle, settings.maxPlayers, settings.graceMs)
  const sessions = new Sessions(world, catalog, settings, seats)
  let ownCommands: Command[] = []
  let closure: Closure | undefined
  let stepping = false
  let stopAsked = false

  function step(): void {
    const frame = emptyFrame()
    frame.commands = ownCommands
    ownCommands = []
    seats.fill(frame, world.tick, driver.now())
    stepping = true
    for (const record of authority.step(frame)) sessions.broadcast(record)
    stepping = false
    if (stopAsked) stop()
  }

  function frame(deltaMs: number, alpha: number): void {
    sessions.update(authority, deltaMs, alpha)
    reportEnded()
    if (!closure) world.frame(deltaMs, alpha)
  }

  function reportEnded(): void {
    for (let ended = sessions.ended.shift(); ended; ended = sessions.ended.shift()) onDisconnect?.(ended)
  }

  function close(why: Closure): void {
    if (closure) return
    closure = why
    loop.stop()
    authority.stop()
    sessions.closeAll(why)
    reportEnded()
  }

  /** From within a tick, it waits for the tick's end, so that clients hear of the one that ended the match. */
  function stop(): void {
    stopAsked = true
    if (!stepping) close({ reason: 'host-stopped', detail: 'The host ended the match.' })
  }

  function crash(error: unknown): void {
    try {
      // What was thrown may hold secrets, so the clients are not told.
      close({ reason: 'error', detail: 'The host failed.' })
    } finally {
      onError?.(error)
    }
    if (!onError) throw error
  }

  function requireRunning(what: string): void {
    if (closure) fail('stopped', `${what} was called on a host that has stopped. Make a new one.`)
  }

  const loop = createLoop({ beginFrame: () => world.beginFrame(), step, frame }, { driver, stepMs, onError: crash })

  return {
    loop,
    get players() {
      return authority.roster.inputs.map(({ player }) => player)
    },
    start() {
      requireRunning('host.start')
      loop.start()
    },
    stop,
    accept(transport) {
      const connection = sessions.open(check('The transport', transport, TRANSPORT), closure)
      if (closure) reportEnded()
      return connection
    },
    send(command, values) {
      requireRunning('host.send')
      ownCommands.push({ player: 0, ...catalog.encodeCommand('host-command', command, values ?? {}) })
    },
  }
}
