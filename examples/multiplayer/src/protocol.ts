export const ROOM_NAME = 'table'
export const MAX_PLAYERS = 8
export const STEP_MS = 50

/** The one type of Colyseus message. Its bytes belong to @escapement/net. */
export const NET_MESSAGE = 0
