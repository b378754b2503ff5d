import { component, event, f32 } from '@escapement/core'

export const Position = component('Position', { x: f32, y: f32 })
export const Velocity = component('Velocity', { x: f32, y: f32 })
/** `roost` says which of the wandering points a starling is drawn to. */
export const Starling = component('Starling', { roost: f32 })
/** It flies toward this point. */
export const Falcon = component('Falcon', { x: f32, y: f32, luredTicks: f32 })

/** An input: the falcon is called to this point. */
export const Lure = event<{ x: number; y: number }>('Lure')

/** The sky is a square of this side. */
export const SKY = 1600
