import type { World } from '@escapement/core'

export const WIDTH = 960
export const HEIGHT = 600
export const HOLE = { x: WIDTH / 2, y: HEIGHT / 2, radius: 56 }

// Math.hypot may round differently in the browser and on the server. Math.sqrt may not.
export const length = (x: number, y: number) => Math.sqrt(x * x + y * y)

/** A random place well clear of the hole and the walls. */
export function randomPlace({ random }: World): { x: number; y: number } {
  const side = random.pick([-1, 1])
  return { x: HOLE.x + side * random.range(140, WIDTH / 2 - 60), y: random.range(60, HEIGHT - 60) }
}
