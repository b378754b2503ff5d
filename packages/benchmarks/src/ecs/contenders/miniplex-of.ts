import { DT } from '../cases/case'
import { BULLET_SPEED, BULLET_TICKS, FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../cases/game'
import { MAX_SPEED, PULL } from '../cases/heavy'
import type { MovementPlan } from '../cases/movement'
import type { Contender } from '../contender'
import { inOrder } from './in-order'
import { gameWorld, movementWorld, type Vector } from './miniplex'

type Movers = Iterable<{ position: Vector; velocity: Vector }>

function move(movers: Movers): void {
  for (const { position, velocity } of movers) {
    position.x += velocity.x * DT
    position.y += velocity.y * DT
  }
}

function steer(movers: Movers): void {
  for (const { position, velocity } of movers) {
    const pull = (PULL * DT) / (Math.sqrt(position.x * position.x + position.y * position.y) + 1)
    velocity.x -= position.x * pull
    velocity.y -= position.y * pull
    const speed = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y)
    if (speed > MAX_SPEED) {
      velocity.x *= MAX_SPEED / speed
      velocity.y *= MAX_SPEED / speed
    }
    position.x += velocity.x * DT
    position.y += velocity.y * DT
  }
}

function trial(plan: MovementPlan, update: (movers: Movers) => void) {
  const { movers, read } = movementWorld(plan)
  return { tick: () => update(movers), read }
}

/** `for…of` over a query, which is how miniplex's guide writes a system. */
export const miniplexOf: Contender = {
  movement: (plan) => trial(plan, move),
  heavy: (bodies) => trial({ capacity: bodies.length, waves: [{ despawn: [], spawn: bodies }] }, steer),

  game(plan) {
    const { world, movers, guns, bullets, active, stunned, read } = gameWorld(plan)
    function fire() {
      for (const ship of guns) {
        if (--ship.cooldown > 0) continue
        ship.cooldown = RELOAD_TICKS
        const { x, y } = ship.position
        world.add({ position: { x, y }, velocity: { x: BULLET_SPEED, y: 0 }, lifetime: BULLET_TICKS })
      }
    }
    function expire() {
      for (const bullet of bullets) if (--bullet.lifetime === 0) world.remove(bullet)
    }
    function drain() {
      for (const ship of active) if (--ship.energy === 0) world.addComponent(ship, 'stunned', true)
    }
    function recharge() {
      for (const ship of stunned) {
        ship.energy += RECHARGE
        if (ship.energy >= FULL_ENERGY) world.removeComponent(ship, 'stunned')
      }
    }
    return { tick: inOrder([() => move(movers), fire, expire, drain, recharge]), read }
  },
}
