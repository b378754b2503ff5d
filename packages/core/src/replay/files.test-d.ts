import { createWorld } from '..'
import { applyDelta, createDelta, createRecorder, migrateSnapshot } from '.'

// Every file goes to Blob, fetch or WebSocket without a cast. They refuse bytes that might be shared memory.
const world = createWorld()
const snapshot = world.snapshot()
const delta = createDelta(snapshot, snapshot)
new Blob([snapshot, delta, applyDelta(snapshot, delta), migrateSnapshot(snapshot, () => {})])
new Blob([createRecorder(world).save()])
