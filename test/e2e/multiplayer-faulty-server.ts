// The example's server with a bug: a room's tick throws once it has three players.
import { Player } from '../../examples/multiplayer/src/game/components'
import { createGame } from '../../examples/multiplayer/src/game/game'
import { startServer } from '../../examples/multiplayer/src/server/server'
import { nodeDriver } from '../../packages/scheduler/dist/node.js'

function createFaultyGame(seed: string) {
  const world = createGame(seed)
  world.onTickEnd(() => {
    if (world.query(Player).count === 3) throw new Error('Three is a crowd')
  })
  return world
}

const url = await startServer({ host: '127.0.0.1', port: 0 }, { createGame: createFaultyGame, driver: nodeDriver() })
console.log(`Open ${url} to see it fail.`)
