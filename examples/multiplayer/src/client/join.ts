import { Client, type Room } from '@colyseus/sdk'
import { ROOM_NAME } from '../protocol'

/** Joins the room with this id, a `'new'` one, or by default any that has a seat. Add message handlers at once. */
export async function joinRoom(url: string, roomId?: string): Promise<Room> {
  const client = new Client(url)
  const room = await (roomId === undefined
    ? client.joinOrCreate(ROOM_NAME)
    : roomId === 'new'
      ? client.create(ROOM_NAME)
      : client.joinById(roomId))
  // The server keeps no seat for a dropped player, so the SDK's retries would all fail.
  room.reconnection.enabled = false
  return room
}
