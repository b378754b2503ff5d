import { component, f32, f64, i32 } from '@escapement/core'
import { BULLET_SPEED, BULLET_TICKS } from '../../cases/game'

export const integer = (name: string) => component(name, { value: i32 })
export type Integer = ReturnType<typeof integer>

export const A = integer('A')
export const B = integer('B')
export const Needle = component('Needle')
export const Position = component('Position', { x: f32, y: f32 })
export const Velocity = component('Velocity', { x: f32, y: f32 })
export const Place = component('Place', { x: f64, y: f64 })
export const Speed = component('Speed', { x: f64, y: f64 })
export const Gun = integer('Gun')
export const Energy = integer('Energy')
export const Lifetime = integer('Lifetime')
export const Stunned = component('Stunned')

export const BULLET_VELOCITY = Velocity({ x: BULLET_SPEED })
export const BULLET_LIFETIME = Lifetime({ value: BULLET_TICKS })
