import { animationFrameDriver } from '@escapement/scheduler'
import { play } from './game.js'

Object.assign(globalThis, { result: play(animationFrameDriver()) })
