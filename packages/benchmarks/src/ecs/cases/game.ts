import type { Row } from '../check'
import { DT, type Workload, workload } from './case'
import { type Body, randomBody } from './movement'
import { seededRandom } from './random'

export const RELOAD_TICKS = 60
export const BULLET_TICKS = 30
export const BULLET_SPEED = 40.5
export const FULL_ENERGY = 120
export const RECHARGE = 4

/** A ship if it `moves`; otherwise a rock, which has only a position. */
export interface Piece extends Body {
  cooldown: number
  energy: number
}

/**
 * Five systems, in this order:
 *
 * - move: whatever has a velocity and is not stunned moves.
 * - fire: a gun counts down; at 0 it reloads and spawns a bullet at the ship, flying along x.
 * - expire: a bullet's lifetime counts down; at 0 it is despawned.
 * - drain: a ship that is not stunned loses 1 energy; at 0 it gets the Stunned tag.
 * - recharge: a stunned ship gains energy; when full it loses the tag.
 *
 * Result: `[x, y, cooldown, energy, 1 if stunned or else 0]` for each ship and `[x, y, lifetime]` for each bullet.
 */
export interface GamePlan {
  capacity: number
  pieces: Piece[]
}

/** Ships do not affect each other, so each can be followed through the whole run alone. */
function followShip(ship: Piece, ticks: number): Row[] {
  const rows: Row[] = []
  let { cooldown, energy } = ship
  let stunned = false
  let moved = 0
  for (let left = ticks - 1; left >= 0; left--) {
    if (!stunned) moved += DT
    if (--cooldown === 0) {
      cooldown = RELOAD_TICKS
      const lifetime = BULLET_TICKS - 1 - left
      if (lifetime > 0)
        rows.push([ship.x + ship.vx * moved + BULLET_SPEED * DT * left, ship.y + ship.vy * moved, lifetime])
    }
    if (!stunned) stunned = --energy === 0
    if (stunned) {
      energy += RECHARGE
      stunned = energy < FULL_ENERGY
    }
  }
  rows.push([ship.x + ship.vx * moved, ship.y + ship.vy * moved, cooldown, energy, Number(stunned)])
  return rows
}

export function game(ships: number): Workload {
  const random = seededRandom(1)
  const pieces = Array.from({ length: Math.round(ships * 1.5) }, (_, index) => ({
    ...randomBody(random, index % 3 !== 2),
    cooldown: 1 + Math.floor(random() * RELOAD_TICKS),
    energy: 1 + Math.floor(random() * FULL_ENERGY),
  }))
  return workload(
    (contender) => contender.game,
    [{ capacity: pieces.length + ships, pieces }],
    (plan, ticks) => plan.pieces.filter((piece) => piece.moves).flatMap((ship) => followShip(ship, ticks)),
  )
}
