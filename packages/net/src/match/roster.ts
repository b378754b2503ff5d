import type { Catalog, TickEvent } from '../events/catalog'
import { malformed } from '../wire/close-reason'
import type { Frame, PlayerBytes } from '../wire/host-records'

const NO_BYTES = /* @__PURE__ */ new Uint8Array(0)

/** Who is playing, and what each last gave. Host and clients both turn frames into a tick's events with it. */
export class Roster {
  /** In order of player. Never changed in place, so it may be kept. */
  inputs: readonly TickEvent[]

  constructor(
    private readonly catalog: Catalog,
    players: readonly PlayerBytes[] = [],
  ) {
    this.inputs = players.map((input) => this.inputEvent(input))
  }

  has(player: number): boolean {
    return this.inputs.some((input) => input.player === player)
  }

  /** Moves on by one frame, and gives the events of its tick. */
  apply({ joined, left, inputs, commands }: Frame): readonly TickEvent[] {
    if (joined.length + left.length + inputs.length + commands.length === 0) return this.inputs
    const { catalog } = this
    const byPlayer = new Map(this.inputs.map((input) => [input.player, input]))
    for (const player of left) if (!byPlayer.delete(player)) malformed('a player leaves who is not playing')
    for (const player of joined) {
      if (byPlayer.has(player)) malformed('a player joins twice')
      byPlayer.set(player, this.inputEvent({ player, bytes: catalog.idle }))
    }
    for (const input of inputs) {
      if (!byPlayer.has(input.player)) malformed('an input is from nobody who is playing')
      byPlayer.set(input.player, this.inputEvent(input))
    }
    for (const command of commands) {
      if (command.player && !byPlayer.has(command.player)) malformed('a command is from nobody who is playing')
      catalog.checkCommand(command)
    }
    this.inputs = [...byPlayer.values()].sort((a, b) => a.player - b.player)
    return [
      ...left.map((player) => ({ channel: catalog.left, player, bytes: NO_BYTES })),
      ...joined.map((player) => ({ channel: catalog.joined, player, bytes: NO_BYTES })),
      ...this.inputs,
      ...commands.map((command) => catalog.eventOf(command)),
    ]
  }

  private inputEvent({ player, bytes }: PlayerBytes): TickEvent {
    if (player === 0) malformed('a player has no number')
    this.catalog.input.layout.decode(bytes)
    return { channel: this.catalog.input, player, bytes }
  }
}
