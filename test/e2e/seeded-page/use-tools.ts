import { createGame } from '../../../examples/browser/src/game/game'
import { Steer } from '../../../examples/browser/src/game/inputs'
import * as replay from '../../../packages/core/dist/replay.js'

/** Goes through every tool of the replay entry, and gives results that do not depend on the runtime. */
export function useTools() {
  const world = createGame(7)
  const start = world.snapshot()
  const rollback = replay.createRollback(world, { pastTicks: 8 })
  const recorder = replay.createRecorder(world)
  for (let tick = 0; tick < 10; tick++) world.step(20)
  rollback.input(5, Steer, { x: 1, y: 0 })

  const replayed = createGame(0)
  replay.openReplay(replayed, recorder.save()).run()
  const patched = createGame(0)
  const end = replay.applyDelta(start, replay.createDelta(start, world.snapshot()))
  patched.restore(replay.migrateSnapshot(end, () => {}))
  return {
    hashes: [world, replayed, patched].map((each) => each.hash()),
    differences: replay.diffSnapshots(start, end).length,
    desync: replay.findDesync(() => createGame(7), { ticks: 2 }) ?? null,
  }
}
