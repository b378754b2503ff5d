export const WIDTH = 960
export const HEIGHT = 720
/** Nothing flies above or below these. */
export const CEILING = 70
export const FLOOR = 640

export const FIREFLIES_PER_ROOM = 2000
/** How many fireflies light one lamp. */
export const LAMP_SIZE = 350

export const ROOMS = {
  meadow: {
    title: 'The meadow',
    leadsTo: 'grotto',
    doorX: WIDTH,
    lamps: [
      { x: 150, y: 440 },
      { x: 470, y: 520 },
      { x: 790, y: 400 },
    ],
  },
  grotto: {
    title: 'The grotto',
    leadsTo: 'meadow',
    doorX: 0,
    lamps: [
      { x: 260, y: 230 },
      { x: 540, y: 430 },
      { x: 820, y: 270 },
    ],
  },
} as const

export type RoomName = keyof typeof ROOMS
export const ROOM_NAMES = Object.keys(ROOMS) as RoomName[]
