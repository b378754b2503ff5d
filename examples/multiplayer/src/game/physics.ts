import { read, type Slot, system } from '@escapement/core'
import { Disc, Player, Position, Puck, Velocity } from './components'
import { HEIGHT, length, WIDTH } from './table'

/** A disc loses this share of its speed each second, for each unit of its mass. */
const DRAG = 0.7
/** Slower discs stop. */
const REST_SPEED = 4

/** The speed along one axis, turned inwards at a wall. */
const rebound = (speed: number, place: number, min: number, max: number) =>
  place < min ? Math.abs(speed) : place > max ? -Math.abs(speed) : speed

const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max)

export const move = system('move', (world) => {
  const discs = world.query(Position, Velocity, read(Disc))
  return ({ dt }) => {
    discs.each((position, velocity, { radius, mass }) => {
      const x = position.x + velocity.x * dt
      const y = position.y + velocity.y * dt
      position.x = clamp(x, radius, WIDTH - radius)
      position.y = clamp(y, radius, HEIGHT - radius)
      const kept = 1 - DRAG * mass * dt
      velocity.x = rebound(velocity.x, x, radius, WIDTH - radius) * kept
      velocity.y = rebound(velocity.y, y, radius, HEIGHT - radius) * kept
      if (length(velocity.x, velocity.y) < REST_SPEED) velocity.x = velocity.y = 0
    })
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
