import { parseArgs } from 'node:util'
import { MAX_PLAYERS } from '../protocol'

function whole(flag: string, text: string, max: number): number {
  const value = Number(text)
  if (Number.isInteger(value) && value >= 1 && value <= max) return value
  throw new Error(`--${flag} has "${text}", but takes whole numbers from 1 to ${max}.`)
}

/** Throws an error fit to show to the user if a flag is wrong. */
export function parseFlags(args: string[]): { rooms: number[]; players: number; seconds: number } {
  const { values } = parseArgs({
    // npm needs a "--" before a script's flags, and pnpm passes it on.
    args: args.filter((arg) => arg !== '--'),
    options: {
      rooms: { type: 'string', default: '1,25,50,75,100,125,150,200,300,400' },
      players: { type: 'string', default: '4' },
      seconds: { type: 'string', default: '5' },
    },
  })
  return {
    rooms: values.rooms
      .split(',')
      .map((text) => whole('rooms', text, 2000))
      .sort((a, b) => a - b),
    players: whole('players', values.players, MAX_PLAYERS),
    seconds: whole('seconds', values.seconds, 60),
  }
}
