import { Client, type Room } from '@colyseus/sdk'
import type { Transport } from '@escapement/net'
import { NET_MESSAGE, ROOM_NAME } from '../protocol'

/** Joins the room with this id, a `'new'` private one, or by default any public one that has a seat. */
export async function joinRoom(url: string, roomId?: string): Promise<Room> {
  const client = new Client(url)
  const room = await (roomId === undefined
    ? client.joinOrCreate(ROOM_NAME)
    : roomId === 'new'
      ? client.create(ROOM_NAME, { private: true })
      : client.joinById(encodeURIComponent(roomId)))
  // A player comes back with the token of @escapement/net, and not through Colyseus.
  room.reconnection.enabled = false
  return room
}

export function transportOf(room: Room): Transport {
  return {
    send: (bytes) => room.sendBytes(NET_MESSAGE, bytes),
    listen({ message, close }) {
      room.onMessage(NET_MESSAGE, message)
      room.onLeave(close)
    },
    close: () => void room.leave(false),
  }
}
