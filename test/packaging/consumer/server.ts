import { SchedulerError } from '@escapement/scheduler'
import { nodeDriver } from '@escapement/scheduler/node'
import { play, thrownBy } from './game.js'

// Declared here to prove that the packages' types need neither Node's nor the DOM's.
declare const console: { log(text: string): void }

const nodeThrowsSchedulerError = thrownBy(() => nodeDriver({ sleepMs: -1 })) instanceof SchedulerError
play(nodeDriver()).then((result) => console.log(JSON.stringify({ ...result, nodeThrowsSchedulerError })))
