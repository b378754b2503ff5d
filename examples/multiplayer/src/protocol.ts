import type { Direction } from './game/components'

export const ROOM_NAME = 'table'
export const MAX_PLAYERS = 8
export const STEP_MS = 50

/** How far a client may run ahead of the last tick that it has heard of: enough for a round trip of over a second. */
export const MAX_LEAD_TICKS = 30

/** What the server sends, by message type. */
export interface ServerMessages {
  /** Once, first: who you are, and the state that the next delta starts from. */
  welcome: { player: number; tick: number; snapshot: Uint8Array }
  /** After every tick. */
  delta: Uint8Array
  /** The number that a `ping` carried. */
  pong: number
}

/** What a client sends, by message type. */
export interface ClientMessages {
  /** For every tick that it predicts. */
  steer: { tick: number } & Direction
  /** The last tick that it has heard of, to learn how many more pass in a round trip. */
  ping: number
}

/** One of a set of messages, as the arguments of a call. */
export type Message<Messages> = { [Type in keyof Messages]: [type: Type, payload: Messages[Type]] }[keyof Messages]

/** WebSocket close codes, beside Colyseus's own. */
export const BAD_INPUT = 4400
export const ROOM_FAILED = 4500
