import { component, entity, f32, f64, plainData, resource, u16 } from '@escapement/core'
import type { RoomName } from './map'

export const Position = component('Position', { x: f32, y: f32 })
export const Velocity = component('Velocity', { x: f32, y: f32 })

/** Two numbers from 0 to 1 that give each firefly a path of its own. */
export const Firefly = component('Firefly', { phase: f32, spread: f32 })
/** A firefly that circles the player. */
export const Following = component('Following')
/** A firefly that has moved into a lamp. */
export const Lodged = component('Lodged', { lamp: entity({ onTargetDespawn: 'remove' }) })
/** A firefly that cannot be gathered yet. */
export const Startled = component('Startled', { seconds: f32 })

export const Lamp = component('Lamp', { fireflies: u16, litAt: f64 })
/** The player. */
export const Lantern = component('Lantern', { flashedAt: f64 })
export const Wings = component('Wings', { phase: f32, dazzled: f32 })

/** Times in this game are seconds on this clock, so they mean the same at every tick rate. */
export const Night = resource(
  'Night',
  () => ({ number: 1, seconds: 0, lastDt: 0, room: 'meadow' as RoomName, enteredAt: 0, wonAt: 0 }),
  { codec: plainData },
)
