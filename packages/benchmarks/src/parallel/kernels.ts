import { type Columns, component, f32, type Slot } from '@escapement/core'
import { kernel } from '@escapement/parallel'

export const Position = component('Position', { x: f32, y: f32 })
export const Velocity = component('Velocity', { x: f32, y: f32 })

type Vectors = Columns<typeof Position.schema>
type ReadVectors = { readonly [K in keyof Vectors]: Readonly<Float32Array> }

/** Every body pulls on every other. The bodies fill the slots from 1 to `count`. */
export function attractSlots(
  slots: readonly Slot[],
  position: ReadVectors,
  velocity: Vectors,
  count: number,
  dt: number,
) {
  const { x, y } = position
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    const ownX = x[slot]
    const ownY = y[slot]
    let ax = 0
    let ay = 0
    for (let other = 1; other <= count; other++) {
      const dx = x[other] - ownX
      const dy = y[other] - ownY
      const squared = dx * dx + dy * dy + 1
      const pull = 1 / (squared * Math.sqrt(squared))
      ax += dx * pull
      ay += dy * pull
    }
    velocity.x[slot] += ax * dt
    velocity.y[slot] += ay * dt
  }
}

export function moveSlots(slots: readonly Slot[], position: Vectors, velocity: ReadVectors, dt: number) {
  const { x, y } = position
  const { x: vx, y: vy } = velocity
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    x[slot] += vx[slot] * dt
    y[slot] += vy[slot] * dt
  }
}

export const attract = kernel('attract', {
  writes: { velocity: Velocity },
  reads: { position: Position },
  params: (world) => ({ count: world.capacity }),
  run: (slots, { position, velocity, count }, { dt }) => attractSlots(slots, position, velocity, count, dt),
})

export const move = kernel('move', {
  writes: { position: Position },
  reads: { velocity: Velocity },
  run: (slots, { position, velocity }, { dt }) => moveSlots(slots, position, velocity, dt),
})
