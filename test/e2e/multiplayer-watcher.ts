import { expect } from 'vitest'
import { joinRoom } from '../../examples/multiplayer/src/client/join'
import { Player, Position } from '../../examples/multiplayer/src/game/components'
import { createGame } from '../../examples/multiplayer/src/game/game'
// The build that the example runs. The root package does not depend on it by name.
import { applyDelta } from '../../packages/core/dist/replay.js'

/** Joins as a player who predicts nothing, and so holds only what the server said. */
export async function watch(url: string, roomId: string) {
  const room = await joinRoom(url, roomId)
  const world = createGame()
  let snapshot: Uint8Array
  const watcher = {
    room,
    world,
    player: 0,
    /** The server's hash at each tick since joining. */
    hashes: new Map<number, string>(),
    closed: undefined as { code: number; reason?: string } | undefined,
    /** The port of the process that holds the room. */
    port: Number(new URL(room.connection.url).port),
    /** Where each player is, by id. */
    places: () =>
      new Map([...world.query(Player)].map((entity) => [world.get(entity, Player).id, world.get(entity, Position)])),
    async expectTicking() {
      const { tick } = world
      await expect.poll(() => world.tick).toBeGreaterThan(tick + 10)
      expect(watcher.closed).toBeUndefined()
    },
  }

  function take(next: Uint8Array): void {
    snapshot = next
    world.restore(snapshot)
    watcher.hashes.set(world.tick, world.hash())
  }

  room.onMessage('delta', (delta) => take(applyDelta(snapshot, delta)))
  room.onMessage('pong', () => {})
  room.onLeave((code, reason) => {
    watcher.closed = { code, reason }
  })
  const welcome = await new Promise((resolve) =>
    room.onMessage('welcome', (welcome) => {
      take(welcome.snapshot)
      resolve(welcome)
    }),
  )
  watcher.player = welcome.player
  return watcher
}
