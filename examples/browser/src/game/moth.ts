import type { Actor } from '@escapement/actor-compat'
import type { World } from '@escapement/core'
import { clamp, easing, lengthOf, wave } from './arithmetic'
import { Following, Night } from './components'
import { Bump, MAX_FOLLOWERS } from './gathering'
import { CEILING, FLOOR, WIDTH } from './map'
import { FLASH_REACH, type Player } from './player'

const BUMP_REACH = 26

/** Wanders, until the player's fireflies are bright enough to chase. */
export class Moth implements Actor {
  /** Every field that changes is bound to a component, so it needs no `save` and `load`. */
  readonly transient = true
  x = 0
  y = 0
  vx = 0
  vy = 0
  phase = 0
  /** Seconds until it can fly again. */
  dazzled = 0
  private readonly followers

  constructor(
    private readonly world: World,
    private readonly player: Player,
  ) {
    this.followers = world.query(Following)
  }

  update(dt: number): void {
    this.dazzled = Math.max(this.dazzled - dt, 0)
    const wish = this.dazzled > 0 ? { x: 0, y: 12 } : this.chooseVelocity()
    this.vx += (wish.x - this.vx) * easing(2, dt)
    this.vy += (wish.y - this.vy) * easing(2, dt)
    this.x = clamp(this.x + this.vx * dt, 20, WIDTH - 20)
    this.y = clamp(this.y + this.vy * dt, CEILING, FLOOR)
    if (this.dazzled === 0 && this.distance() < BUMP_REACH) {
      this.world.emit(Bump)
      this.recoil(240, 1.5)
    }
  }

  seeFlash(): void {
    if (this.distance() < FLASH_REACH) this.recoil(420, 2.2)
  }

  private chooseVelocity() {
    const { seconds } = this.world.resource(Night).value
    const brightness = this.followers.count / MAX_FOLLOWERS
    const chasing = this.distance() < 560 * Math.sqrt(brightness)
    const dx = (chasing ? this.player.x : WIDTH / 2 + 340 * wave(this.phase + seconds * 0.02)) - this.x
    const dy = (chasing ? this.player.y : 340 + 220 * wave(this.phase * 7 + seconds * 0.033)) - this.y
    const pull = (chasing ? 70 + 65 * brightness : 50) / (lengthOf(dx, dy) + 1)
    const flutter = 0.8 * wave(this.phase * 3 + seconds * 0.7)
    return { x: (dx - dy * flutter) * pull, y: (dy + dx * flutter) * pull }
  }

  private recoil(speed: number, seconds: number): void {
    const push = speed / (this.distance() + 1)
    this.vx = (this.x - this.player.x) * push
    this.vy = (this.y - this.player.y) * push
    this.dazzled = seconds
  }

  private distance(): number {
    return lengthOf(this.player.x - this.x, this.player.y - this.y)
  }
}
