import { mountInspector } from '../../../packages/inspector/dist/index.js'
import { animationFrameDriver, createLoop } from '../../../packages/scheduler/dist/index.js'
import { createVillage, Health } from './village'

const query = new URLSearchParams(location.search)
const village = createVillage(Number(query.get('crowd') ?? 40))
const loop = createLoop(village.world, { driver: animationFrameDriver(), hz: 60 })
const remove = mountInspector(village.world, { loop, open: !query.has('closed') })
// Paused at a known tick, so that tests do not depend on the machine's speed.
loop.pause()
loop.start()
loop.step(50)

const keys = []
addEventListener('keydown', (event) => keys.push(event.key))
Object.assign(globalThis, village, { loop, remove, keys, Health })
