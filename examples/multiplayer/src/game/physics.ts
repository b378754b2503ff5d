import { type Slot, system } from '@escapement/core'
import { Disc, Player, Position, Puck, Velocity } from './components'
import { HEIGHT, length, WIDTH } from './table'

/** A disc loses this share of its speed each second, for each unit of its mass. */
const DRAG = 0.7
/** Slower discs stop. */
const REST_SPEED = 4

export const move = system('move', (world) => {
  const discs = world.query(Position, Velocity, Disc)
  const position = world.columns(Position)
  const velocity = world.columns(Velocity)
  const { radius, mass } = world.columns(Disc)

  function slide(slot: Slot, place: Float32Array, speed: Float32Array, size: number, dt: number): void {
    const free = place[slot] + speed[slot] * dt
    place[slot] = Math.min(Math.max(free, radius[slot]), size - radius[slot])
    if (free < radius[slot]) speed[slot] = Math.abs(speed[slot])
    if (free > size - radius[slot]) speed[slot] = -Math.abs(speed[slot])
    speed[slot] *= 1 - DRAG * mass[slot] * dt
  }

  return ({ dt }) => {
    for (const slot of discs.slots()) {
      slide(slot, position.x, velocity.x, WIDTH, dt)
      slide(slot, position.y, velocity.y, HEIGHT, dt)
      if (length(velocity.x[slot], velocity.y[slot]) < REST_SPEED) velocity.x[slot] = velocity.y[slot] = 0
    }
  }
})

export const collide = system('collide', (world) => {
  const discs = world.query(Position, Velocity, Disc)
  const { x, y } = world.columns(Position)
  const { x: vx, y: vy } = world.columns(Velocity)
  const { radius, mass } = world.columns(Disc)

  function claim(slot: Slot, by: Slot): void {
    const puck = world.entityAt(slot)
    const other = world.entityAt(by)
    if (world.has(puck, Puck) && world.has(other, Player)) world.set(puck, Puck, { owner: world.get(other, Player).id })
  }

  function bounce(a: Slot, b: Slot, distance: number): void {
    const nx = distance === 0 ? 1 : (x[b] - x[a]) / distance
    const ny = distance === 0 ? 0 : (y[b] - y[a]) / distance
    const overlap = radius[a] + radius[b] - distance
    const closing = Math.max((vx[a] - vx[b]) * nx + (vy[a] - vy[b]) * ny, 0)
    const push = (slot: Slot, share: number) => {
      x[slot] += nx * overlap * share
      y[slot] += ny * overlap * share
      vx[slot] += nx * 2 * closing * share
      vy[slot] += ny * 2 * closing * share
    }
    push(a, -mass[b] / (mass[a] + mass[b]))
    push(b, mass[a] / (mass[a] + mass[b]))
    claim(a, b)
    claim(b, a)
  }

  return () => {
    // With two dozen discs at most, trying every pair is cheaper than keeping a grid.
    const slots = discs.slots()
    for (let i = 0; i < slots.length; i++) {
      for (let j = i + 1; j < slots.length; j++) {
        const a = slots[i]
        const b = slots[j]
        const distance = length(x[b] - x[a], y[b] - y[a])
        if (distance < radius[a] + radius[b]) bounce(a, b, distance)
      }
    }
  }
})
