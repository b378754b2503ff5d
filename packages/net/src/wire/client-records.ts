// What a client writes to its stream. No record names a player: the host knows whose stream it is.
import { Reader, Writer } from './bytes'
import { malformed, Refusal } from './close-reason'
import { MAX_COMMAND_BYTES, MAX_INPUT_BYTES, PROTOCOL_VERSION } from './limits'

export interface Hello {
  type: 'hello'
  version: string
  /** A digest of the schemas of the input and the commands. */
  signature: number
  spectator: boolean
  /** Empty for a new player. */
  token: string
}

export type ClientRecord =
  | Hello
  /** The player's input from this tick on. It replaces any sent for this tick or later. */
  | { type: 'input'; tick: number; bytes: Uint8Array }
  | { type: 'command'; tick: number; kind: number; bytes: Uint8Array }
  /** Asks for the host's state. */
  | { type: 'resync' }

const TYPES = ['hello', 'input', 'command', 'resync'] as const
export const MAX_CLIENT_RECORD_BYTES = MAX_COMMAND_BYTES + 32
export const MAX_NAME_LENGTH = 100

export function encodeClientRecord(record: ClientRecord): Uint8Array {
  const out = new Writer().byte(TYPES.indexOf(record.type))
  if (record.type === 'hello') {
    out.uint(PROTOCOL_VERSION).text(record.version).uint(record.signature)
    out.uint(Number(record.spectator)).text(record.token)
  } else if (record.type === 'input') out.uint(record.tick).block(record.bytes)
  else if (record.type === 'command') out.uint(record.tick).uint(record.kind).block(record.bytes)
  return new Writer().block(out.finish()).finish()
}

export function decodeClientRecord(bytes: Uint8Array): ClientRecord {
  const input = new Reader(bytes)
  const record = read(input)
  input.end()
  return record
}

function read(input: Reader): ClientRecord {
  const type = TYPES[input.byte()]
  switch (type) {
    case 'hello':
      if (input.uint() !== PROTOCOL_VERSION) {
        throw new Refusal('version-mismatch', 'The host and the client use different versions of @escapement/net.')
      }
      return {
        type,
        version: input.text(MAX_NAME_LENGTH),
        signature: input.uint(),
        spectator: input.uint(1) === 1,
        token: input.text(MAX_NAME_LENGTH),
      }
    case 'input':
      return { type, tick: input.uint(), bytes: input.block(MAX_INPUT_BYTES) }
    case 'command':
      return { type, tick: input.uint(), kind: input.uint(), bytes: input.block(MAX_COMMAND_BYTES) }
    case 'resync':
      return { type }
    default:
      return malformed('a record is of no known type')
  }
}
