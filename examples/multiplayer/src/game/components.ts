import { component, f32, i8, u32 } from '@escapement/core'
import { playerInput } from '@escapement/net'

export const Position = component('Position', { x: f32, y: f32 })
export const Velocity = component('Velocity', { x: f32, y: f32 })
export const Disc = component('Disc', { radius: f32, mass: f32 })
export const Player = component('Player', { id: u32, score: u32 })
/** The direction last asked for. */
export const Steering = component('Steering', { x: i8, y: i8 })
/** A player who has left. Only the score stays, in case they come back. */
export const Away = component('Away', { sinceTick: u32 })
/** `owner` is the id of the player who touched it last, or 0. */
export const Puck = component('Puck', { owner: u32 })

/** Each of `x` and `y` is -1, 0 or 1. */
export interface Direction {
  x: number
  y: number
}

export const Steer = playerInput('Steer', { x: i8, y: i8 })
