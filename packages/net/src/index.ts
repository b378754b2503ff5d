/**
 * Multiplayer in which only inputs travel: a host decides each tick's inputs, and clients run ahead and roll back.
 *
 * @packageDocumentation
 */
export type { Client, ClientStats, ClientStatus } from './client/client'
export type { ClientOptions, DesyncReport } from './client/client-options'
export { createClient } from './client/create-client'
export { NetError, type NetErrorCode } from './errors/net-error'
export {
  type CommandSchema,
  type CommandValues,
  type FromPlayer,
  type HostCommand,
  hostCommand,
  type PlayerCommand,
  type PlayerInput,
  PlayerJoined,
  PlayerLeft,
  playerCommand,
  playerInput,
} from './events/events'
export { createHost } from './host/create-host'
export type { Connection, Host } from './host/host'
export type { HostOptions } from './host/host-options'
export type { MatchOptions } from './match/match-options'
export { localPair } from './transports/local-pair'
export { type LinkConditions, type SimulatedLink, simulatedLink } from './transports/simulated-link'
export { dataChannelTransport, type SocketLike, webSocketTransport } from './transports/sockets'
export type { Transport, TransportListener, TransportPair } from './transports/transport'
export type { CloseReason } from './wire/close-reason'
