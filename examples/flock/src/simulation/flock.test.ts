import { createPool } from '@escapement/parallel'
import { expect, test } from 'vitest'
import { compileMove } from '../../compile-move.js'
import { Lure, Position, SKY, Starling, Velocity } from './components'
import { createFlock } from './flock'

const moveModule = new WebAssembly.Module(await compileMove())

function play(world, ticks) {
  world.emit(Lure, { x: 800, y: 800 })
  for (let tick = 0; tick < ticks; tick++) world.step(1000 / 60)
  return world.hash()
}

test('SIMD and JavaScript give the same hash, with whole words, holes and empty words', () => {
  const hashes = [true, false].map((simd) => {
    const { world, useSimd } = createFlock(500, createPool({ workers: 0 }), moveModule)
    useSimd(simd)
    for (const bird of world.query(Starling)) {
      const slot = world.slotOf(bird)
      if (slot > 400 ? slot < 460 : slot > 200 && slot % 3 === 0) world.remove(bird, Velocity)
    }
    return play(world, 60)
  })
  expect(hashes[0]).toBe(hashes[1])
})

test('steering does not depend on how it is split', () => {
  const [checked, plain] = [{ check: true }, { workers: 0 }].map((options) =>
    play(createFlock(300, createPool(options), moveModule).world, 5),
  )
  expect(checked).toBe(plain)
})

test('the flock stays in the sky', () => {
  const { world } = createFlock(1000, createPool({ workers: 0 }), moveModule)
  play(world, 1200)
  const places = [...world.query(Starling)].flatMap((bird) => Object.values(world.get(bird, Position)))
  expect(places.filter((at) => !(at > 0 && at < SKY))).toEqual([])
})
