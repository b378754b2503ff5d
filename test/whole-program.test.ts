import { component, createWorld, f32, system } from '@escapement/core'
import { createLoop, manualDriver } from '@escapement/scheduler'
import { expect, test } from 'vitest'

test('a world is a simulation that a loop can drive', () => {
  const Position = component('Position', { x: f32, y: f32 })
  const Velocity = component('Velocity', { x: f32, y: f32 })
  const move = system('move', (world) => {
    const movers = world.query(Position, Velocity)
    const p = world.columns(Position)
    const v = world.columns(Velocity)
    return ({ dt }) => {
      for (const slot of movers.slots()) p.x[slot] += v.x[slot] * dt
    }
  })
  const world = createWorld({ seed: 1 })
  world.addSystem(move)
  const ship = world.spawn(Position, Velocity({ x: 5 }))

  const driver = manualDriver()
  createLoop(world, { driver, stepMs: 100 }).start()
  driver.advance(1000)

  expect(world.get(ship, Position).x).toBe(5)
  expect(world.tick).toBe(10)
})
