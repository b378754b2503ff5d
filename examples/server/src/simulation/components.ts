import { component, f32, i32, plainData, resource } from '@escapement/core'

export const Position = component('Position', { x: f32, y: f32 })
export const Velocity = component('Velocity', { x: f32, y: f32 })
/** How many more collisions a ball can take. */
export const Health = component('Health', { points: i32 })

export const Tally = resource('Tally', () => ({ collisions: 0, deaths: 0 }), { codec: plainData })
