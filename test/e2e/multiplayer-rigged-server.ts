// The example's server, rigged: each room's first player starts with 7 points, and a tick with three players throws.
import { Away, Player, Position } from '../../examples/multiplayer/src/game/components'
import { createGame } from '../../examples/multiplayer/src/game/game'
import { startServer } from '../../examples/multiplayer/src/server/server'
import { nodeDriver } from '../../packages/scheduler/dist/node.js'

function createRiggedGame(seed: string) {
  const world = createGame(seed)
  world.spawn(Player({ id: 1, score: 7 }), Away)
  world.onTickEnd(() => {
    if (world.query(Player, Position).count === 3) throw new Error('Three is a crowd')
  })
  return world
}

const url = await startServer({ host: '127.0.0.1', port: 0 }, { createGame: createRiggedGame, driver: nodeDriver() })
console.log(`Open ${url} to see it fail.`)
