import { component, createWorld, event, f32, f64, string } from '@escapement/core'
import { createRecorder } from '@escapement/core/replay'
import { retainedBytes } from '../measure/memory'

/** What `work` leaves in memory, for as long as its result is kept. */
function retainedBy<T>(work: () => T): { bytes: number; kept: T } {
  const before = retainedBytes()
  const kept = work()
  return { bytes: retainedBytes() - before, kept }
}

/** A server that keeps 50 small worlds of default capacity, and replaces them as matches end. */
async function turnover() {
  const components = Array.from({ length: 40 }, (_, i) => component(`c${i}`, { a: f32, b: f32, c: f64 }))
  const createMatch = () => {
    const world = createWorld({ components })
    for (const each of components) world.spawn(each)
    return world
  }
  const worlds = Array.from({ length: 50 }, createMatch)
  const replacements = 300
  const start = process.cpuUsage()
  for (let i = 0; i < replacements; i++) {
    worlds[(i * 17) % worlds.length] = createMatch()
    await new Promise(setImmediate)
  }
  const { user, system } = process.cpuUsage(start)
  if (worlds.some((world) => world.query().count !== components.length)) throw new Error('A world lost entities.')
  return { peakBytes: process.resourceUsage().maxRSS * 1024, cpuMs: (user + system) / 1000 / replacements }
}

export const MEMORY = {
  turnover,

  restoredStrings() {
    const Text = component('Text', { it: string })
    const source = createWorld()
    for (let i = 0; i < 1000; i++) source.spawn(Text({ it: `${i}`.padEnd(10_000, '.') }))
    const [file, world] = [source.snapshot(), createWorld({ components: [Text] })]
    const { bytes } = retainedBy(() => world.restore(file))
    if (world.hash() !== source.hash()) throw new Error('The strings did not come back.')
    return { bytes, fileBytes: file.length }
  },

  recorder() {
    const Move = event<{ player: number; dx: number }>('Move')
    const world = createWorld()
    const { bytes, kept } = retainedBy(() => {
      const recorder = createRecorder(world)
      for (let tick = 0; tick < 108_000; tick++) {
        for (let player = 0; player < 4; player++) world.emit(Move, { player, dx: 1 })
        world.step(1000 / 60)
      }
      return recorder
    })
    return { bytes, fileBytes: kept.save().length }
  },

  rareStrings() {
    const slots = 1_000_000
    const world = createWorld({ capacity: slots })
    const all = world.spawnMany(slots)
    const components = Array.from({ length: 200 }, (_, i) => component(`c${i}`, { text: string }))
    const heap = () => retainedBytes() - process.memoryUsage().arrayBuffers
    const before = heap()
    for (const [i, each] of components.entries()) {
      for (let n = 1; n <= 5; n++) world.add(all[(n * slots) / 5 - 1 - i], each)
    }
    const bytes = (heap() - before) / components.length
    if (world.query(components[0]).count !== 5 || !world.isAlive(all[0])) throw new Error('A component lost members.')
    return { bytes, slots }
  },

  largeHash() {
    const Wide = component('Wide', Object.fromEntries(Array.from({ length: 70 }, (_, i) => [`f${i}`, f32])))
    const world = createWorld({ capacity: 1_000_000 })
    world.spawnMany(world.capacity, Wide)
    const start = performance.now()
    world.hash()
    return { ms: performance.now() - start, bytes: world.capacity * 70 * 4 }
  },
}
