// What a host writes to a client's stream: a welcome, and then a frame for each tick, with hashes and states between.
import { Reader, Writer } from './bytes'
import { malformed } from './close-reason'
import { MAX_STEP_MS, MIN_STEP_MS } from './limits'

export interface PlayerBytes {
  readonly player: number
  readonly bytes: Uint8Array
}

/** `player` is 0 for the host's own. */
export interface Command extends PlayerBytes {
  readonly kind: number
}

/** What the host decided for the next tick, as changes from the one before. */
export interface Frame {
  type: 'frame'
  joined: number[]
  left: number[]
  inputs: PlayerBytes[]
  commands: Command[]
}

export interface Welcome {
  type: 'welcome'
  /** 0 for a spectator. */
  player: number
  token: string
  /** How many of this player's commands have run, over all of its connections. */
  commandsRun: number
  stepMs: number
  hashEvery: number
  /** The names of the fixed systems. */
  systems: string[]
  /** Who is playing, with their latest inputs. */
  roster: PlayerBytes[]
  snapshot: Uint8Array
}

/** The state after the last frame, for a client that has a desync. */
export interface Correction {
  type: 'correction'
  snapshot: Uint8Array
  /** A delta from that to the state that was last hashed, for the client's report. */
  toHashed: Uint8Array
}

export type HostRecord = Frame | Welcome | Correction | { type: 'hash'; hash: Uint8Array }

const TYPES = ['frame', 'welcome', 'correction', 'hash'] as const
/** A snapshot and a delta at core's limit. */
export const MAX_HOST_RECORD_BYTES = 2 ** 29 + 2 ** 20

export const emptyFrame = (): Frame => ({ type: 'frame', joined: [], left: [], inputs: [], commands: [] })

export function encodeHostRecord(record: HostRecord): Uint8Array {
  const out = new Writer().byte(TYPES.indexOf(record.type))
  const writeInput = ({ player, bytes }: PlayerBytes) => out.uint(player).block(bytes)
  if (record.type === 'frame') {
    // Lists that are empty at the end are left out, so most frames are their type alone.
    const { inputs, commands, joined, left } = record
    const rosterChanges = joined.length + left.length
    if (inputs.length + commands.length + rosterChanges > 0) out.list(inputs, writeInput)
    if (commands.length + rosterChanges > 0) out.list(commands, (command) => writeInput(command).uint(command.kind))
    if (rosterChanges > 0) for (const players of [joined, left]) out.list(players, (player) => out.uint(player))
  } else if (record.type === 'welcome') {
    out.uint(record.player).text(record.token).uint(record.commandsRun).float(record.stepMs, 8).uint(record.hashEvery)
    out.list(record.systems, (name) => out.text(name))
    out.list(record.roster, writeInput).block(record.snapshot)
  } else if (record.type === 'correction') out.block(record.snapshot).block(record.toHashed)
  else out.raw(record.hash)
  return new Writer().block(out.finish()).finish()
}

export function decodeHostRecord(bytes: Uint8Array): HostRecord {
  const input = new Reader(bytes)
  const record = read(input)
  input.end()
  if (record.type === 'welcome' && (record.stepMs < MIN_STEP_MS || record.stepMs > MAX_STEP_MS || !record.hashEvery)) {
    malformed('its step or its hash interval is out of range')
  }
  return record
}

function read(input: Reader): HostRecord {
  const readInput = () => ({ player: input.uint(), bytes: input.block() })
  const listIfAny = <T>(readItem: () => T) => (input.remaining > 0 ? input.list(readItem) : [])
  const type = TYPES[input.byte()]
  switch (type) {
    case 'frame':
      return {
        type,
        inputs: listIfAny(readInput),
        commands: listIfAny(() => ({ ...readInput(), kind: input.uint() })),
        joined: listIfAny(() => input.uint()),
        left: listIfAny(() => input.uint()),
      }
    case 'welcome':
      return {
        type,
        player: input.uint(),
        token: input.text(),
        commandsRun: input.uint(),
        stepMs: input.float(8),
        hashEvery: input.uint(),
        systems: input.list(() => input.text()),
        roster: input.list(readInput),
        snapshot: input.block(),
      }
    case 'correction':
      return { type, snapshot: input.block(), toHashed: input.block() }
    case 'hash':
      return { type, hash: new Uint8Array(input.raw(8)) }
    default:
      return malformed('a record is of no known type')
  }
}
