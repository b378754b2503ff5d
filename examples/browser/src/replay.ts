import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { openReplay } from '@escapement/core/replay'
import { createGame } from './game/game'

/** Plays a file from the panel's "Save replay" with no browser, and checks it against the hashes that it holds. */
function play(path: string | undefined): string {
  if (!path) throw new Error('Name a replay file, as saved by the panel.')
  // The seed does not matter: the replay begins with a snapshot.
  const world = createGame(0)
  // A package script runs in its package's folder, and INIT_CWD is where the command was typed.
  const departure = openReplay(world, readFileSync(resolve(process.env.INIT_CWD ?? '', path))).run()
  if (!departure) return `Played to tick ${world.tick}, hash ${world.hash()}`
  throw new Error(`The game left the recording between ticks ${departure.lastMatchingTick} and ${departure.tick}.`)
}

try {
  console.log(play(process.argv[2]))
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
