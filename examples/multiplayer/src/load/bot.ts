import { joinRoom } from '../client/join'
import type { ServerMessages } from '../protocol'

/** What all bots have received. */
export const received = { deltas: 0, bytes: 0 }

const randomAxis = () => Math.floor(Math.random() * 3) - 1

/**
 * Sends what a browser sends, and turns twice a second. It runs no world, so that one process can play a thousand of them.
 * Resolves to its room's id.
 */
export async function addBot(url: string, roomId: string): Promise<string> {
  const room = await joinRoom(url, roomId)
  let tick = 0
  let direction = { x: 0, y: 0 }
  room.onMessage('welcome', (welcome: ServerMessages['welcome']) => {
    tick = welcome.tick
  })
  room.onMessage('pong', () => {})
  room.onMessage('delta', (delta: Uint8Array) => {
    received.deltas++
    received.bytes += delta.length
    if (++tick % 10 === 0) {
      direction = { x: randomAxis(), y: randomAxis() }
      room.send('ping', tick)
    }
    room.send('steer', { tick: tick + 2, ...direction })
  })
  return room.roomId
}
