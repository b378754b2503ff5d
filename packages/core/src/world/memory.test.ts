import { expect, test } from 'vitest'
import { A, B, C, expectRefusal, Position } from '../../test/kit'
import { component, createWorld, event, f32, f64, string } from '..'
import { hashOf, readSnapshot } from '../format/snapshot-file'
import {
  applyDelta,
  createDelta,
  createRecorder,
  createRollback,
  diffSnapshots,
  migrateSnapshot,
  openReplay,
} from '../replay'

function retainedBy(work) {
  const used = () => {
    gc()
    gc()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return heapUsed + arrayBuffers
  }
  const before = used()
  const kept = work()
  return { bytes: used() - before, kept }
}

test('a small world has a buffer for each column, and one with many large columns keeps them apart in a slab', () => {
  for (const capacity of [100, 1_000_000]) {
    const small = createWorld({ capacity })
    for (const term of [A, B, C]) small.query(term)
    const { y } = small.columns(Position)
    expect(y.buffer.byteLength - y.byteOffset).toBe(Math.ceil(y.length / 32) * 32 * 4)
    expect(y.byteOffset).toBeLessThan(4096)
  }

  const types = Array.from({ length: 100 }, (_, i) => component(`c${i}`, { a: f32, b: f64 }))
  const world = createWorld({ components: types })
  const columns = types.flatMap((type) => Object.values(world.columns(type)))
  expect(new Set(columns.map(({ buffer }) => buffer)).size).toBeLessThan(8)
  for (const [i, column] of columns.entries()) column[0] = column[world.capacity] = i
  expect(columns.map((column) => [column[0], column[1], column.at(-1)])).toEqual(columns.map((_, i) => [i, 0, i]))
})

test('a rare string component costs memory for its members, wherever they are and have been', () => {
  const world = createWorld({ capacity: 100_000 })
  const all = world.spawnMany(100_000)
  const types = Array.from({ length: 20 }, (_, i) => component(`c${i}`, { text: string('here') }))
  for (const type of types) world.columns(type)
  const { bytes } = retainedBy(() => {
    for (const type of types) {
      for (let i = all.length - 1; i > 0; i -= 5) {
        world.add(all[i], type)
        if (i % 10_000 !== 9_999) world.remove(all[i], type)
      }
    }
  })
  expect(bytes / types.length).toBeLessThan(100_000)
  const { text } = world.columns(types[0])
  expect([Array.isArray(text), text[world.slotOf(all.at(-1))]]).toEqual([true, 'here'])
})

test('restored strings take at most twice their size', () => {
  const Text = component('Text', { it: string })
  const source = createWorld()
  for (let i = 0; i < 200; i++) source.spawn(Text({ it: `${i}`.repeat(4000) }))
  const [file, world] = [source.snapshot(), createWorld({ components: [Text] })]
  expect(retainedBy(() => world.restore(file)).bytes).toBeLessThan(2 * file.length)
  expect(world.hash()).toBe(source.hash())
})

test('a recorder holds at most three times its file', () => {
  const Move = event('Move')
  const world = createWorld({ capacity: 1 })
  const { bytes, kept } = retainedBy(() => {
    const recorder = createRecorder(world)
    for (let tick = 0; tick < 30_000; tick++) {
      for (const player of [0, 1]) world.emit(Move, { player, dx: tick })
      world.step(16 + (tick % 2))
    }
    return recorder
  })
  expect(bytes).toBeLessThan(3 * kept.save().length)
})

test('a hash is not bound by the limits of a file', () => {
  const image = readSnapshot(createWorld().snapshot())
  const block = new Uint8Array(2 ** 12 + 4)
  for (let i = 0; i <= 2 ** 16; i++) image.set(`state\0${i}`, block)
  const before = hashOf(image)
  expect(hashOf(image.set('state\x009999', block.with(-1, 1)))).not.toBe(before)
})

const source = createWorld()
const recorder = createRecorder(source)
const base = source.snapshot()
source.step(10)
const [next, replay] = [source.snapshot(), recorder.save()]
const delta = createDelta(base, next)

test.each([
  ['restore', (world, as) => [world.restore(as(next)), world.hash()]],
  ['correct', (world, as) => [createRollback(world, { pastTicks: 1 }).correct(as(next)), world.hash()]],
  ['openReplay', (world, as) => [openReplay(world, as(replay)).run(), world.hash()]],
  ['createDelta', (_, as) => createDelta(as(base), as(next))],
  ['applyDelta', (_, as) => applyDelta(as(base), as(delta))],
  ['diffSnapshots', (_, as) => diffSnapshots(as(base), as(next))],
  ['migrateSnapshot', (_, as) => migrateSnapshot(as(next), () => {})],
])('%s takes an ArrayBuffer, and names one that is detached', (_, use) => {
  expect(use(createWorld(), (file) => file.slice().buffer)).toEqual(use(createWorld(), (file) => file))
  for (const pick of [(view) => view, (view) => view.buffer]) {
    const detached = (file) => {
      const copy = file.slice()
      structuredClone(copy, { transfer: [copy.buffer] })
      return pick(copy)
    }
    const world = createWorld()
    expectRefusal(world, () => use(world, detached), 'invalid-argument', /detached/)
  }
})
