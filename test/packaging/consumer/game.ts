import { createActors } from '@escapement/actor-compat'
import { CoreError, component, createWorld, f32, system } from '@escapement/core'
import { applyDelta, createRecorder, openReplay } from '@escapement/core/replay'
import { createLoop, type Driver } from '@escapement/scheduler'

const Position = component('Position', { x: f32 })

const move = system('move', (world) => {
  const movers = world.query(Position)
  const { x } = world.columns(Position)
  return ({ dtMs }) => {
    for (const slot of movers.slots()) x[slot] += dtMs
  }
})

function createGame() {
  const world = createWorld({ seed: 1 })
  world.addSystem(move)
  const ship = world.spawn(Position({ x: 1 }))
  const actor = {
    updates: 0,
    update() {
      this.updates++
    },
  }
  createActors(world, { transient: true }).add(actor)
  return { world, ship, actor }
}

export function thrownBy(action: () => unknown): unknown {
  try {
    return action()
  } catch (error) {
    return error
  }
}

/** Plays and replays five ticks, with every entry point that works in a browser. */
export async function play(driver: Driver) {
  const { world, ship, actor } = createGame()
  const recorder = createRecorder(world)
  await new Promise<void>((resolve, reject) => {
    const loop = createLoop(world, { driver, stepMs: 10, onError: reject })
    world.onTickEnd(() => {
      if (actor.updates < 5) return
      loop.stop()
      resolve()
    })
    loop.start()
  })

  const copy = createGame().world
  openReplay(copy, recorder.save()).run()
  // @ts-expect-error A misspelt field compiles only if the types were lost on the way.
  const misspelt = world.get(ship, Position).z

  return {
    x: misspelt ?? world.get(ship, Position).x,
    updates: actor.updates,
    replayed: copy.hash() === world.hash(),
    replayThrowsCoreError: thrownBy(() => applyDelta(world.snapshot(), new Uint8Array(3))) instanceof CoreError,
  }
}
