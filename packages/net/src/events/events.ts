import { type EventType, event, type Field, type Schema, type Values } from '@escapement/core'
import { MAX_COMMAND_BYTES } from '../wire/limits'
import { Layout } from './layout'

/** What the events about a player have in common. */
export interface FromPlayer {
  /** The player's number. The host counts from 1, and never gives one number to two players. */
  player: number
}

/** A command's fields, by name. */
export interface CommandSchema {
  /** A field type, such as `f32`, or a list of one, such as `[entity]`. */
  readonly [field: string]: Field | readonly [Field]
}

/** The values of a command. */
export type CommandValues<S extends CommandSchema> = {
  -readonly [K in keyof S]: S[K] extends readonly [Field<infer Item>]
    ? Item[]
    : S[K] extends Field<infer Value>
      ? Value
      : never
}

/** What a player holds down, as an event that comes for each player on each tick. */
export interface PlayerInput<S extends Schema = Schema> extends EventType<FromPlayer & Values<S>> {
  /** Tells it from a command. */
  readonly kind: 'input'
  /** Its fields. */
  readonly schema: S
}

/** Something that a player does once, as an event. */
export interface PlayerCommand<S extends CommandSchema = CommandSchema>
  extends EventType<FromPlayer & CommandValues<S>> {
  /** Tells who may send it. */
  readonly kind: 'player-command'
  /** Its fields. */
  readonly schema: S
}

/** Something that the host does once, as an event. */
export interface HostCommand<S extends CommandSchema = CommandSchema> extends EventType<CommandValues<S>> {
  /** Tells who may send it. */
  readonly kind: 'host-command'
  /** Its fields. */
  readonly schema: S
}

/** Comes on a player's first tick, which has an input of theirs too. It comes again if they leave and return. */
export const PlayerJoined: EventType<FromPlayer> = /* @__PURE__ */ event('PlayerJoined')

/** Comes on the first tick that has no input of the player's. It never shares a tick with their `PlayerJoined`. */
export const PlayerLeft: EventType<FromPlayer> = /* @__PURE__ */ event('PlayerLeft')

function define<Payload, Kind extends string, S extends object>(kind: Kind, name: string, schema: S) {
  const type = event<Payload>(name)
  // Refuses a bad schema here, where the mistake is.
  new Layout(name, schema, MAX_COMMAND_BYTES)
  return Object.assign(type, { kind, schema })
}

/**
 * Defines what each player gives on each tick. Systems read it like any event, in order of player. Until a player's
 * first input arrives, and while they are disconnected, its fields have their defaults.
 *
 * @example
 * ```ts
 * import { bool, i8, system } from '@escapement/core'
 * import { playerInput } from '@escapement/net'
 *
 * const Steer = playerInput('Steer', { x: i8, fire: bool })
 *
 * const steering = system('steering', (world) => {
 *   const inputs = world.reader(Steer)
 *   return () => {
 *     for (const { player, x } of inputs.read()) console.log(player, x)
 *   }
 * })
 * ```
 * @see docs/multiplayer.md#the-game
 */
export function playerInput<S extends Schema>(name: string, schema: S): PlayerInput<S> {
  return define('input', name, schema)
}

/**
 * Defines something that a player does once, with {@link Client.send}. It arrives exactly once, on the same tick
 * everywhere. Its values fit the schema; whether the player may do it is for your system to check.
 *
 * @example
 * ```ts
 * import { entity, f32 } from '@escapement/core'
 * import { playerCommand } from '@escapement/net'
 *
 * const March = playerCommand('March', { units: [entity], x: f32 })
 * ```
 * @see docs/multiplayer.md#commands
 */
export function playerCommand<const S extends CommandSchema>(name: string, schema: S): PlayerCommand<S> {
  return define('player-command', name, schema)
}

/**
 * Defines something that only the host may do, with {@link Host.send}. It arrives exactly once, on the same tick
 * everywhere.
 *
 * @example
 * ```ts
 * import { string, u32 } from '@escapement/core'
 * import { hostCommand } from '@escapement/net'
 *
 * const Rename = hostCommand('Rename', { who: u32, name: string })
 * ```
 * @see docs/multiplayer.md#commands
 */
export function hostCommand<const S extends CommandSchema>(name: string, schema: S): HostCommand<S> {
  return define('host-command', name, schema)
}
