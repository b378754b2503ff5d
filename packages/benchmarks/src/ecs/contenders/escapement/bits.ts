import { FULL_ENERGY, RECHARGE, RELOAD_TICKS } from '../../cases/game'
import type { Contender } from '../../contender'
import { BULLET_LIFETIME, BULLET_VELOCITY, Energy, Gun, Lifetime, Position, Stunned, Velocity } from './components'
import { contender } from './contender'
import { slotsIdiom } from './slots'

const { crowd, game } = contender({
  ...slotsIdiom,

  move(world, query) {
    const position = world.columns(Position)
    const velocity = world.columns(Velocity)
    return ({ dt }) => {
      const { x, y } = position
      const { x: vx, y: vy } = velocity
      const bits = query.bits()
      for (let w = 0, n = bits.length; w < n; w++) {
        for (let word = bits[w] | 0; word !== 0; word &= (word - 1) | 0) {
          const slot = (w << 5) | (Math.clz32(word ^ ((word - 1) | 0)) ^ 31)
          x[slot] += vx[slot] * dt
          y[slot] += vy[slot] * dt
        }
      }
    }
  },

  fire(world, query) {
    const position = world.columns(Position)
    const gun = world.columns(Gun)
    return () => {
      const { x, y } = position
      const cooldown = gun.value
      const bits = query.bits()
      for (let w = 0, n = bits.length; w < n; w++) {
        for (let word = bits[w] | 0; word !== 0; word &= (word - 1) | 0) {
          const slot = (w << 5) | (Math.clz32(word ^ ((word - 1) | 0)) ^ 31)
          if (--cooldown[slot] > 0) continue
          cooldown[slot] = RELOAD_TICKS
          const bullet = world.slotOf(world.spawn(Position, BULLET_VELOCITY, BULLET_LIFETIME))
          x[bullet] = x[slot]
          y[bullet] = y[slot]
        }
      }
    }
  },

  expire(world, query) {
    const lifetime = world.columns(Lifetime)
    return () => {
      const { value } = lifetime
      const bits = query.bits()
      for (let w = 0, n = bits.length; w < n; w++) {
        for (let word = bits[w] | 0; word !== 0; word &= (word - 1) | 0) {
          const slot = (w << 5) | (Math.clz32(word ^ ((word - 1) | 0)) ^ 31)
          if (--value[slot] === 0) world.despawn(world.entityAt(slot))
        }
      }
    }
  },

  drain(world, query) {
    const energy = world.columns(Energy)
    return () => {
      const { value } = energy
      const bits = query.bits()
      for (let w = 0, n = bits.length; w < n; w++) {
        for (let word = bits[w] | 0; word !== 0; word &= (word - 1) | 0) {
          const slot = (w << 5) | (Math.clz32(word ^ ((word - 1) | 0)) ^ 31)
          if (--value[slot] === 0) world.add(world.entityAt(slot), Stunned)
        }
      }
    }
  },

  recharge(world, query) {
    const energy = world.columns(Energy)
    return () => {
      const { value } = energy
      const bits = query.bits()
      for (let w = 0, n = bits.length; w < n; w++) {
        for (let word = bits[w] | 0; word !== 0; word &= (word - 1) | 0) {
          const slot = (w << 5) | (Math.clz32(word ^ ((word - 1) | 0)) ^ 31)
          value[slot] += RECHARGE
          if (value[slot] >= FULL_ENERGY) world.remove(world.entityAt(slot), Stunned)
        }
      }
    }
  },
})

/** A loop over `query.bits()`, in the case whose queries change on every tick. It needs no list of their slots. */
export const bits: Contender = { crowd, game }
