import { component, event, f32, i8, u32 } from '@escapement/core'

export const Position = component('Position', { x: f32, y: f32 })
export const Velocity = component('Velocity', { x: f32, y: f32 })
export const Disc = component('Disc', { radius: f32, mass: f32 })
export const Player = component('Player', { id: u32, score: u32 })
/** The direction last asked for. It is state, so a client predicts that the other players keep going. */
export const Steering = component('Steering', { x: i8, y: i8 })
/** `owner` is the id of the player who touched it last, or 0. */
export const Puck = component('Puck', { owner: u32 })

/** Each of `x` and `y` is -1, 0 or 1. */
export interface Direction {
  x: number
  y: number
}

export const Join = event<{ player: number }>('Join')
export const Leave = event<{ player: number }>('Leave')
export const Steer = event<{ player: number } & Direction>('Steer')
