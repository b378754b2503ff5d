import type { Loop } from '@escapement/scheduler'
import type { CommandSchema, CommandValues, HostCommand } from '../events/events'
import type { Transport } from '../transports/transport'
import type { CloseReason } from '../wire/close-reason'

/** The side of a match that decides each tick's inputs. Made by {@link createHost}. */
export interface Host {
  /** The numbers of those who are playing, in order: after `PlayerJoined` and before `PlayerLeft`. */
  readonly players: readonly number[]
  /** The loop that runs the world. Pause it to pause the match, or read its statistics. Leave its time scale at 1. */
  readonly loop: Loop
  /**
   * Starts the ticks. Connections that were accepted before are welcomed now.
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
   * host.start()
   * console.log(host.loop.running) // => true
   * ```
   */
  start(): void
  /**
   * Ends the match for good, and closes every connection with the reason `host-stopped`.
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
   * host.start()
   * host.stop()
   * console.log(host.loop.running) // => false
   * ```
   */
  stop(): void
  /**
   * Takes a new connection. Anyone who is accepted may play or watch, so check who they are first.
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
   * const connection = host.accept(net.localPair().host)
   * connection.close('You are banned.')
   * console.log(connection.reason) // => kicked
   * ```
   */
  accept(transport: Transport): Connection
  /**
   * Gives a command of the host's own to the next tick, here and on every client. Use it in place of `world.emit`,
   * which clients would not hear of.
   *
   * @example
   * ```ts
   * import { createWorld, i8, u8 } from '@escapement/core'
   * import * as net from '@escapement/net'
   * import { manualDriver } from '@escapement/scheduler'
   *
   * const input = net.playerInput('Steer', { x: i8 })
   * const Wave = net.hostCommand('Wave', { size: u8 })
   * const shared = { input, commands: [Wave], driver: manualDriver() }
   * const host = net.createHost(createWorld(), { ...shared, hz: 60 })
   * host.send(Wave, { size: 20 })
   * ```
   */
  send<S extends CommandSchema>(command: HostCommand<S>, values?: NoInfer<Partial<CommandValues<S>>>): void
}

/** The host's handle to one client. */
export interface Connection {
  /** The player's number, once the client has been let in. A spectator has none. */
  readonly player: number | undefined
  /** Why it ended; `undefined` while it lasts. */
  readonly reason: CloseReason | undefined
  /** The same in a sentence. It may be the client's own text. */
  readonly detail: string | undefined
  /** The smoothed round trip. */
  readonly roundTripMs: number
  /**
   * Closes it with the reason `kicked` and this sentence. The player leaves at once, and their token no longer counts.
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
   * const connection = host.accept(net.localPair().host)
   * connection.close('Mind your language.')
   * console.log(connection.detail) // => Mind your language.
   * ```
   */
  close(detail?: string): void
}
