import { FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../../cases/game'
import { MAX_SPEED, PULL } from '../../cases/heavy'
import {
  B,
  BULLET_LIFETIME,
  BULLET_VELOCITY,
  Energy,
  Gun,
  Lifetime,
  Place,
  Position,
  Speed,
  Stunned,
  Velocity,
} from './components'
import { contender, type Idiom } from './contender'

/** An indexed loop over the list of slots, with the columns copied into locals inside the run function. */
export const slotsIdiom: Idiom = {
  increment(world, query, Counter) {
    const counter = world.columns(Counter)
    return () => {
      const { value } = counter
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) value[slots[i]] += 1
    }
  },

  swap(world, query, First, Second) {
    const first = world.columns(First)
    const second = world.columns(Second)
    return () => {
      const a = first.value
      const b = second.value
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) {
        const slot = slots[i]
        const held = a[slot]
        a[slot] = b[slot] + 1
        b[slot] = held
      }
    }
  },

  spawnB(world, query) {
    return () => {
      for (let i = 0, n = query.count; i < n; i++) world.spawn(B)
    }
  },

  despawn(world, query) {
    return () => {
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) world.despawn(world.entityAt(slots[i]))
    }
  },

  addB(world, query) {
    return () => {
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) world.add(world.entityAt(slots[i]), B)
    }
  },

  removeB(world, query) {
    return () => {
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) world.remove(world.entityAt(slots[i]), B)
    }
  },

  move(world, query) {
    const position = world.columns(Position)
    const velocity = world.columns(Velocity)
    return ({ dt }) => {
      const { x, y } = position
      const { x: vx, y: vy } = velocity
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) {
        const slot = slots[i]
        x[slot] += vx[slot] * dt
        y[slot] += vy[slot] * dt
      }
    }
  },

  steer(world, query) {
    const [place, velocity] = [world.columns(Place), world.columns(Speed)]
    return ({ dt }) => {
      const { x, y } = place
      const { x: vx, y: vy } = velocity
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) {
        const slot = slots[i]
        const px = x[slot]
        const py = y[slot]
        const pull = (PULL * dt) / (Math.sqrt(px * px + py * py) + 1)
        let dx = vx[slot] - px * pull
        let dy = vy[slot] - py * pull
        const speed = Math.sqrt(dx * dx + dy * dy)
        if (speed > MAX_SPEED) {
          dx *= MAX_SPEED / speed
          dy *= MAX_SPEED / speed
        }
        vx[slot] = dx
        vy[slot] = dy
        x[slot] = px + dx * dt
        y[slot] = py + dy * dt
      }
    }
  },

  fire(world, query) {
    const position = world.columns(Position)
    const gun = world.columns(Gun)
    return () => {
      const { x, y } = position
      const cooldown = gun.value
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) {
        const slot = slots[i]
        if (--cooldown[slot] > 0) continue
        cooldown[slot] = RELOAD_TICKS
        const bullet = world.slotOf(world.spawn(Position, BULLET_VELOCITY, BULLET_LIFETIME))
        x[bullet] = x[slot]
        y[bullet] = y[slot]
      }
    }
  },

  expire(world, query) {
    const lifetime = world.columns(Lifetime)
    return () => {
      const { value } = lifetime
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) {
        const slot = slots[i]
        if (--value[slot] === 0) world.despawn(world.entityAt(slot))
      }
    }
  },

  drain(world, query) {
    const energy = world.columns(Energy)
    return () => {
      const { value } = energy
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) {
        const slot = slots[i]
        if (--value[slot] === 0) world.add(world.entityAt(slot), Stunned)
      }
    }
  },

  recharge(world, query) {
    const energy = world.columns(Energy)
    return () => {
      const { value } = energy
      const slots = query.slots()
      for (let i = 0, n = slots.length; i < n; i++) {
        const slot = slots[i]
        value[slot] += RECHARGE
        if (value[slot] >= FULL_ENERGY) world.remove(world.entityAt(slot), Stunned)
      }
    }
  },
}

export const slots = contender(slotsIdiom)
