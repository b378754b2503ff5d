import { event } from '@escapement/core'

/** The way that the player wants to fly from now on. Each part is -1, 0 or 1. */
export const Steer = event<{ x: number; y: number }>('Steer')

export const Flash = event('Flash')
