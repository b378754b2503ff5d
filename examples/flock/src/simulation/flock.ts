import { createWorld, type World } from '@escapement/core'
import type { Pool } from '@escapement/parallel'
import { Falcon, Position, SKY, Starling, Velocity } from './components'
import { sortIntoGrid } from './grid'
import { hunt } from './hunt'
import { moveWithJavaScript, moveWithSimd, type SimdMove } from './move'
import { steer } from './steer'
import { wanderX, wanderY } from './wander'

const PAGE_BYTES = 65_536
/** Eight columns, four numbers in the grid, and room to spare for the queries' bits. */
const BYTES_PER_BIRD = 64

export interface Flock {
  world: World
  useSimd(on: boolean): void
}

/** A world whose columns lie in one shared WebAssembly memory, where workers and the SIMD kernel both reach them. */
export function createFlock(starlings: number, pool: Pool, moveModule: WebAssembly.Module): Flock {
  const pages = Math.ceil((starlings * BYTES_PER_BIRD) / PAGE_BYTES) + 2
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true })
  const { exports } = new WebAssembly.Instance(moveModule, { env: { memory } })
  const simd = moveWithSimd(exports.move as SimdMove)
  const allocate = allocatorOf(memory)

  const world = createWorld({ capacity: starlings + 1, seed: 1, allocate })
  for (const system of [hunt, sortIntoGrid(allocate), pool.system(steer), simd]) world.addSystem(system)
  for (let i = 0; i < starlings; i++) spawnStarling(world, i / starlings)
  world.spawn(Falcon, Position({ x: SKY * 0.1, y: SKY * 0.3 }), Velocity)
  return { world, useSimd: (on) => world.replaceSystem(on ? simd : moveWithJavaScript) }
}

function allocatorOf(memory: WebAssembly.Memory) {
  let used = 0
  return (byteLength: number) => {
    const bytes = new Uint8Array(memory.buffer, used, byteLength)
    used += Math.ceil(byteLength / 16) * 16
    return bytes
  }
}

function spawnStarling(world: World, roost: number): void {
  const scatter = () => 110 * (world.random.float() - world.random.float())
  const position = Position({ x: wanderX(0, roost) + scatter(), y: wanderY(0, roost) + scatter() })
  world.spawn(Starling({ roost }), position, Velocity({ x: 60 + scatter(), y: scatter() }))
}
