import { createWorld } from '@escapement/core'
import { createLoop, manualDriver } from '@escapement/scheduler'
import { expect, test } from 'vitest'
import { createArena } from './arena'
import { collide } from './collide'
import { Health, Position, Tally, Velocity } from './components'
import { move } from './move'

function simulate(world, ms, frameMs = ms) {
  const driver = manualDriver()
  createLoop(world, { driver, stepMs: 100, maxLagMs: Infinity, maxStepsPerWake: Infinity }).start()
  while (driver.now() < ms) driver.jump(frameMs)
  return world
}

function table(size) {
  const world = createWorld()
  world.addSystem(move(size))
  world.addSystem(collide(size))
  const ball = (position, velocity) => world.spawn(Position(position), Velocity(velocity), Health({ points: 3 }))
  return { world, ball }
}

test('balls that meet head on swap speeds and lose a point each, once', () => {
  const { world, ball } = table(20)
  const balls = [ball({ x: 8, y: 5 }, { x: 2 }), ball({ x: 12, y: 5 }, { x: -1 })]
  simulate(world, 2000)
  expect(balls.map((each) => [world.get(each, Velocity).x, world.get(each, Health).points])).toEqual([
    [-1, 2],
    [2, 2],
  ])
})

test('the grid finds a touching pair wherever it lies', () => {
  const { world, ball } = table(10)
  const { random } = world
  for (let pair = 1; pair <= 500; pair++) {
    const at = { x: random.range(0.7, 9.3), y: random.range(0.7, 9.3) }
    const towards = { x: random.range(-0.7, 0.7), y: random.range(-0.7, 0.7) }
    const balls = [ball(at, towards), ball({ x: at.x + towards.x, y: at.y + towards.y }, {})]
    world.step(1)
    expect(world.resource(Tally).value.collisions).toBe(pair)
    for (const each of balls) world.despawn(each)
  }
})

test('walls turn a ball back', () => {
  const { world, ball } = table(10)
  const only = ball({ x: 9.9, y: 0.1 }, { x: 3, y: -3 })
  world.step(100)
  expect(world.get(only, Position)).toMatchObject({ x: 10, y: 0 })
  expect(world.get(only, Velocity)).toMatchObject({ x: -3, y: 3 })
})

test('the dead are replaced, so the population holds', () => {
  const world = createArena(1000)
  const founders = [...world.query(Health)]
  simulate(world, 5000)
  const gone = founders.filter((ball) => !world.isAlive(ball)).length
  expect(gone).toBeGreaterThan(100)
  expect(world.resource(Tally).value.deaths).toBeGreaterThanOrEqual(gone)
  expect(world.query(Health).count).toBe(1000)
})

test('the outcome depends on the seed and not on when the loop wakes', () => {
  const hash = (seed, frameMs) => simulate(createArena(500, seed), 5000, frameMs).hash()
  expect(hash(1, 8)).toBe(hash(1, 1000))
  expect(hash(2, 8)).not.toBe(hash(1, 8))
})
