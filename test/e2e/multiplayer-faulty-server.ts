// The example's server with two bugs: a room's tick throws once it has three players, and any steering throws.
import { Player } from '../../examples/multiplayer/src/game/components'
import { createGame } from '../../examples/multiplayer/src/game/game'
import { Match } from '../../examples/multiplayer/src/server/match'
import { startServer } from '../../examples/multiplayer/src/server/server'
import { nodeDriver } from '../../packages/scheduler/dist/node.js'

function createFaultyGame(seed: string) {
  const world = createGame(seed)
  world.onTickEnd(() => {
    if (world.query(Player).count === 3) throw new Error('Three is a crowd')
  })
  return world
}

Match.prototype.steer = () => {
  throw new Error('The wheel came off')
}

const url = await startServer({ host: '127.0.0.1', port: 0 }, { createGame: createFaultyGame, driver: nodeDriver() })
console.log(`Open ${url} to see it fail.`)
