import { expect } from 'vitest'
import { CoreError, component, f32, i32, system } from '../src'

export const Position = component('Position', { x: f32, y: f32 })
export const Velocity = component('Velocity', { x: f32, y: f32 })
export const Health = component('Health', { hp: i32(100), max: i32(100) })
export const [A, B, C] = ['A', 'B', 'C'].map((name) => component(name))

export function errorOf(action) {
  try {
    action()
  } catch (error) {
    return error
  }
  throw new Error('Expected a throw')
}

export function expectError(action, code, message) {
  const error = errorOf(action)
  expect(error).toBeInstanceOf(CoreError)
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) })
  return error
}

/** The call must throw, and leave the world exactly as it was. */
export function expectRefusal(world, action, code, message) {
  const before = world.hash()
  const error = expectError(action, code, message)
  expect(world.hash()).toBe(before)
  return error
}

/** Runs `body` inside a system, for one tick. */
export function inSystem(world, body) {
  world.addSystem(system('once', () => () => void body()))
  try {
    world.step(10)
  } finally {
    world.removeSystem('once')
  }
}

export function steps(world, count, stepMs = 10) {
  for (let i = 0; i < count; i++) world.step(stepMs)
}
