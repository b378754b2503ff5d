import { FULL_ENERGY, RECHARGE } from '../../cases/game'
import type { Contender } from '../../contender'
import { Energy, Lifetime, Position, Stunned, Velocity } from './components'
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

/** A loop over `query.bits()` for each query that changes on every tick, which then needs no list of its slots. */
export const bits: Contender = { crowd, game }
