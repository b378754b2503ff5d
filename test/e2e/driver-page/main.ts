import * as scheduler from '../../../packages/scheduler/dist/index.js'

// Tests bring their own code. The page is only here to be bundled and served as a real one is.
Object.assign(globalThis, { escapement: scheduler })
