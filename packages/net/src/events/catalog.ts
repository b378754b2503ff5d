import type { EventType } from '@escapement/core'
import { fail } from '../errors/net-error'
import { malformed } from '../wire/close-reason'
import type { Command } from '../wire/host-records'
import { MAX_COMMAND_BYTES, MAX_INPUT_BYTES } from '../wire/limits'
import { PlayerJoined, PlayerLeft } from './events'
import { Layout } from './layout'

export interface Defined extends EventType<unknown> {
  readonly kind: string
  readonly schema: object
}

/** One kind of event that travels. */
export interface Channel {
  readonly event: EventType<unknown>
  readonly layout: Layout
}

/** An event of one tick, as it travels. `player` is 0 for the host's own. */
export interface TickEvent {
  readonly channel: Channel
  readonly player: number
  readonly bytes: Uint8Array
}

/** A new object each time, since a system may keep it or change it. */
export const payloadOf = ({ channel, player, bytes }: TickEvent): object =>
  channel.layout.decode(bytes, player ? { player } : {})

function channelOf(event: EventType<unknown>, schema: object, maxBytes: number): Channel {
  return { event, layout: new Layout(event.name, schema, maxBytes) }
}

/** The events of one game that travel. */
export class Catalog {
  readonly joined = channelOf(PlayerJoined, {}, 0)
  readonly left = channelOf(PlayerLeft, {}, 0)
  readonly input: Channel
  /** The input with every field at its default. */
  readonly idle: Uint8Array
  /** In order of name, so that the two sides may list them in any order. A command travels as its index. */
  private readonly commands: (Channel & { sender: string })[]

  constructor(input: Defined, commands: readonly Defined[] = []) {
    this.input = channelOf(input, input.schema, MAX_INPUT_BYTES)
    this.idle = this.input.layout.encode({})
    this.commands = commands
      .map((command) => ({ ...channelOf(command, command.schema, MAX_COMMAND_BYTES), sender: command.kind }))
      .sort((a, b) => (a.event.name < b.event.name ? -1 : 1))
    const twice = this.names.find((name, i, names) => names.indexOf(name) < i)
    if (twice) fail('invalid-argument', `Two of the input and the commands are called "${twice}".`)
  }

  get names(): string[] {
    return [this.joined, this.left, this.input, ...this.commands].map(({ event }) => event.name)
  }

  /** FNV-1a over all the schemas. */
  get signature(): number {
    const commands = this.commands.map(({ sender, layout }) => [sender, layout.signature])
    const text = JSON.stringify([this.input.layout.signature, commands])
    let hash = 0x811c9dc5
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
    return hash >>> 0
  }

  encodeCommand(sender: 'player-command' | 'host-command', command: Defined, values: unknown) {
    const kind = this.commands.findIndex(({ event }) => event.name === command?.name)
    if (kind < 0) fail('unknown-command', `"${command?.name}" is not one of the commands. List it on both sides.`)
    if (this.commands[kind].sender !== sender) {
      const maker = sender === 'host-command' ? 'hostCommand' : 'playerCommand'
      fail('unknown-command', `"${command.name}" is for the other side to send. Define it with ${maker}().`)
    }
    return { kind, bytes: this.commands[kind].layout.encode(values) }
  }

  /** Refuses a command that its sender may not send, or whose values do not fit. */
  checkCommand({ player, kind, bytes }: Command): void {
    const channel = this.commands[kind]
    if (channel?.sender !== (player ? 'player-command' : 'host-command')) malformed('its sender has no such command')
    channel.layout.decode(bytes)
  }

  eventOf({ player, kind, bytes }: Command): TickEvent {
    return { channel: this.commands[kind], player, bytes }
  }
}
