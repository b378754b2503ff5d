import type { Actor } from '@escapement/actor-compat'
import { clamp, easing, lengthOf } from './arithmetic'
import { CEILING, FLOOR, WIDTH } from './map'

export const FLASH_REACH = 210
export const FLASH_SECONDS = 2.5
const SPEED = 250

/** A plain object with `update`. The game binds its numbers to components, so systems see them too. */
export class Player implements Actor {
  x = WIDTH / 2
  y = 200
  vx = 0
  vy = 0
  flashedAt = -FLASH_SECONDS
  heading = { x: 0, y: 0 }

  update(dt: number): void {
    const { x, y } = this.heading
    const speed = SPEED / (lengthOf(x, y) || 1)
    this.vx += (x * speed - this.vx) * easing(6, dt)
    this.vy += (y * speed - this.vy) * easing(6, dt)
    this.x = clamp(this.x + this.vx * dt, 0, WIDTH)
    this.y = clamp(this.y + this.vy * dt, CEILING, FLOOR)
  }

  // Bound properties are saved with their components, which leaves only the heading.
  save() {
    return this.heading
  }

  load(heading: Player['heading']): void {
    this.heading = heading
  }
}
