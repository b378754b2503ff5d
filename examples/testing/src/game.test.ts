import { readFileSync } from 'node:fs'
import { system } from '@escapement/core'
import { findDesync, openReplay } from '@escapement/core/replay'
import { createLoop, manualDriver } from '@escapement/scheduler'
import { describe, expect, test, vi } from 'vitest'
import { Apple, Basket, createGame, Score, Steer } from './game'

const SECOND_MS = 1000
const HOUR_MS = 3600 * SECOND_MS

/** The game on the loop that it ships with. Only the driver differs: its time moves when a test says so. */
function start(loopOptions = {}) {
  const world = createGame()
  const driver = manualDriver()
  const loop = createLoop(world, { driver, hz: 20, ...loopOptions })
  loop.start()
  return { world, driver, loop }
}

describe('the manual driver', () => {
  test('an input moves the basket from the next tick on', () => {
    const { world, driver } = start()
    const [basket] = world.query(Basket)
    world.emit(Steer, 1)

    driver.advance(49)
    expect(world.get(basket, Basket).x).toBe(50)
    driver.advance(1)
    expect(world.get(basket, Basket).x).toBe(51.5)
    driver.advance(950)
    expect(world.get(basket, Basket).x).toBe(80)
  })

  test('after an hour, every apple is accounted for and none has leaked', () => {
    const { world, driver } = start()
    driver.advance(HOUR_MS)

    const { caught, missed } = world.resource(Score).value
    const falling = world.query(Apple).count
    expect(world.tick).toBe(72_000)
    expect(falling).toBe(3)
    expect(caught + missed + falling).toBe(3600)
  })

  test.each([7, 30, 144])('the game is the same at %i frames a second', (fps) => {
    const steady = start()
    steady.driver.advance(10 * SECOND_MS)
    const framed = start()
    // jump() moves the clock and then wakes the loop once, as a display does.
    for (let frame = 0; frame < 10 * fps; frame++) framed.driver.jump(SECOND_MS / fps)

    expect(framed.world.hash()).toBe(steady.world.hash())
  })
})

describe('a stall of ten seconds', () => {
  test('by default, is reported and skipped', () => {
    const onOverload = vi.fn()
    const { world, driver } = start({ onOverload })
    driver.jump(10 * SECOND_MS)

    // Of the 200 ticks that fell due, those within maxLagMs (250) of now have run.
    expect(world.tick).toBe(6)
    expect(onOverload).toHaveBeenCalledExactlyOnceWith({ droppedTicks: 194, lagMs: 9950 })
  })

  test('with maxLagMs: Infinity, is caught up in batches and leaves no trace', () => {
    const steady = start()
    steady.driver.advance(10 * SECOND_MS)
    const { world, driver, loop } = start({ maxLagMs: Infinity })

    driver.jump(10 * SECOND_MS)
    expect(loop.stats()).toMatchObject({ ticks: 16, owedTicks: 184, droppedTicks: 0 })
    driver.advance(0)
    expect(world.hash()).toBe(steady.world.hash())
  })
})

describe('a replay as a regression test', () => {
  const file = readFileSync(new URL('./one-minute.replay', import.meta.url))

  test('the recorded minute still plays the same', () => {
    const world = createGame()
    const departure = openReplay(world, file).run()

    expect(departure, 'The game plays differently. If that is meant, run the "record" script.').toBeUndefined()
    expect(world.tick).toBe(1200)
  })

  test('a change to the rules is caught at its first tick', () => {
    const world = createGame()
    const bonus = system('bonus', (world) => ({ tick }) => {
      if (tick === 500) world.resource(Score).value.caught++
    })
    world.addSystem(bonus)

    expect(openReplay(world, file).run()).toMatchObject({ lastMatchingTick: 500, tick: 501 })
  })
})

describe('the desync finder', () => {
  const options = {
    ticks: 200,
    stepMs: 50,
    inputs: (world, tick) => world.emit(Steer, tick % 80 < 40 ? 1 : -1),
  }

  function findDesyncWith(suspect) {
    return findDesync(() => {
      const world = createGame()
      world.addSystem(suspect)
      return world
    }, options)
  }

  test('the game is deterministic', () => {
    expect(findDesync(createGame, options)).toBeUndefined()
  })

  test('it names a system that calls Math.random', () => {
    const wind = system('wind', (world) => () => {
      for (const slot of world.query(Apple).slots()) world.columns(Apple).x[slot] += Math.random()
    })

    expect(findDesyncWith(wind)).toMatchObject({ system: 'wind', cause: 'Math.random', component: 'Apple', field: 'x' })
  })

  test('it names a system that keeps state where a snapshot cannot see it', () => {
    const gusts = system('gusts', (world) => {
      let strength = 0
      return () => {
        strength += 0.01
        for (const slot of world.query(Apple).slots()) world.columns(Apple).x[slot] += strength
      }
    })

    expect(findDesyncWith(gusts)).toMatchObject({ system: 'gusts', cause: 'unsaved-state' })
  })
})
