import { component, f32, f64, system } from '../../../packages/core/src'
import { createRecorder, openReplay } from '../../../packages/core/src/replay'
import { createGame, playTo } from '../../../packages/core/test/game'

// Core's test game, which keeps something in every part of the state, with moons that call each math function and feed
// the results back. The stored replay was made from it, so what it does must not change.

type Functions = Pick<
  Math,
  'sin' | 'cos' | 'tan' | 'asin' | 'acos' | 'atan' | 'atan2' | 'exp' | 'log' | 'pow' | 'hypot' | 'cbrt'
>

const Moon = component('Moon', { x: f64, y: f64, heading: f64, glow: f32, sum: f64 })

export const TICKS = 600

export function createOrbits(math: Functions) {
  const { sin, cos, tan, asin, acos, atan, atan2, exp, log, pow, hypot, cbrt } = math
  const world = createGame()
  for (let i = 0; i < 40; i++) world.spawn(Moon({ x: world.random.range(-9, 9), y: world.random.range(-9, 9) }))
  const moons = world.query(Moon)
  const { x, y, heading, glow, sum } = world.columns(Moon)
  function orbit({ dt }: { dt: number }): void {
    for (const i of moons.slots()) {
      const distance = hypot(x[i], y[i])
      heading[i] += atan(tan(atan2(-y[i], -x[i]) - heading[i])) * dt + asin(x[i] / (distance + 1)) * dt
      const speed = pow(distance + 1, 1.3) * exp(-distance / 7) + cbrt(y[i])
      x[i] += cos(heading[i]) * speed * dt
      y[i] += sin(heading[i]) * speed * dt
      glow[i] = log(distance + 1) * acos(y[i] / (distance + 9))
      sum[i] = sin(sum[i] * 1e9 + distance) + log(distance + 1) + acos(y[i] / (distance + 9))
    }
  }
  world.addSystem(system('orbit', () => orbit))
  return world
}

export function record(math: Functions): Uint8Array<ArrayBuffer> {
  const world = createOrbits(math)
  const recorder = createRecorder(world, { hashEvery: 10 })
  playTo(world, TICKS)
  return recorder.save()
}

export function play(math: Functions, file: Uint8Array) {
  const world = createOrbits(math)
  const departure = openReplay(world, file).run() ?? null
  return { departure, tick: world.tick, hash: world.hash() }
}
