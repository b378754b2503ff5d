import assert from 'node:assert'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { countingDriver } from '../../test/rig'
import { createLoop, fixedGrid, movingAverage, restAfterTick } from '..'

const RUNS = { seed: 20, numRuns: 500 }
const ms = (max) => fc.integer({ min: 0, max: max * 1000 }).map((micros) => micros / 1000)

const settings = fc.record({
  stepMs: fc.oneof(fc.constantFrom(1000 / 60, 1000 / 144, 10, 100), fc.double({ min: 2, max: 500, noNaN: true })),
  maxLagMs: fc.constantFrom(0, 30, 250, Infinity),
  maxStepsPerWake: fc.constantFrom(1, 3, 16, Infinity),
})

const control = fc.oneof(
  fc.record({ type: fc.constantFrom('start', 'stop', 'pause', 'resume') }),
  fc.record({ type: fc.constant('scale'), value: fc.constantFrom(0, 0.1, 0.5, 1, 3) }),
  fc.record({ type: fc.constant('switch'), value: ms(100_000) }),
)
// A jump is an early wake, a late one or a stall, according to its length.
const passTime = fc.record({ type: fc.constantFrom('advance', 'jump'), value: fc.oneof(ms(20), ms(300), ms(5000)) })
const script = fc.record({
  outside: fc.array(fc.oneof({ arbitrary: passTime, weight: 3 }, control), { maxLength: 40, size: 'max' }),
  // What each callback in turn does: nothing, take time, or take control.
  inside: fc.array(fc.option(fc.oneof(fc.record({ type: fc.constant('jump'), value: ms(40) }), control), { freq: 2 }), {
    maxLength: 60,
    size: 'max',
  }),
})

/** Plays a script, checking the loop against a model that knows only how much loop time has passed. */
function play({ outside, inside }, options, onGrid) {
  const { stepMs, maxLagMs, maxStepsPerWake } = options
  const drivers = [countingDriver()]
  let driver = drivers[0]
  const model = { running: false, paused: false, scale: 1, loopMs: 0, seenMs: 0, settled: 0, ticks: 0, dropped: 0 }
  let depth = 0
  let stepsInWake = 0
  let calls = 0

  function catchUp() {
    if (model.running && !model.paused) model.loopMs += (driver.now() - model.seenMs) * model.scale
    model.seenMs = driver.now()
  }

  function act({ type, value }) {
    catchUp()
    if (type === 'advance' || type === 'jump') return driver[type](value)
    if (type === 'switch') {
      // Inside a callback the switch is put off, which the model does not follow. It has its own test.
      if (depth > 0) return
      driver = countingDriver()
      drivers.push(driver)
      driver.advance(value)
      model.seenMs = value
      return loop.setDriver(driver)
    }
    if (type === 'scale') {
      loop.timeScale = model.scale = value
      return
    }
    if (type === 'start' && !model.running) Object.assign(model, { running: true, loopMs: 0, settled: 0 })
    if (type === 'stop' && model.running) Object.assign(model, { running: false, paused: false })
    if (type === 'pause' || type === 'resume') model.paused = type === 'pause'
    loop[type]()
  }

  const callback =
    (body) =>
    (...args) => {
      // These run a million times, which is too many for expect().
      assert(++depth === 1, 'callbacks never nest')
      assert(model.running, 'nothing runs after stop')
      catchUp()
      body(...args)
      const action = inside[calls++]
      if (action) act(action)
      depth--
    }

  const simulation = {
    beginFrame: callback(() => {
      stepsInWake = 0
    }),
    step: callback((size) => {
      model.ticks++
      model.settled++
      assert(size === stepMs, 'every tick has the same size')
      assert(!onGrid || model.settled * stepMs <= model.loopMs + 1e-5, 'no tick is early')
      assert(!model.paused && model.scale > 0, 'no tick runs while time stands still')
      assert(++stepsInWake <= maxStepsPerWake, 'a wake is bounded')
    }),
    frame: callback((deltaMs, alpha) => assert(deltaMs >= 0 && alpha >= 0 && alpha <= 1, 'a frame is in range')),
  }
  const onOverload = callback(({ droppedTicks }) => {
    expect(onGrid && maxLagMs < Infinity && droppedTicks > 0).toBe(true)
    model.dropped += droppedTicks
    model.settled += droppedTicks
    expect(loop.stats().owedTicks, 'the newest due tick is kept').toBeGreaterThan(0)
  })
  const loop = createLoop(simulation, { ...options, driver, onOverload })

  for (const action of [{ type: 'start' }, ...outside]) {
    act(action)
    catchUp()
    const { ticks, droppedTicks, owedTicks } = loop.stats()
    expect([ticks, droppedTicks, loop.running, loop.paused]).toEqual([
      model.ticks,
      model.dropped,
      model.running,
      model.paused,
    ])
    expect(drivers.map(({ pending }) => pending.size)).toEqual(
      drivers.map((each) => +(each === driver && model.running)),
    )
    if (!onGrid) expect(owedTicks).toBeLessThanOrEqual(1)
    else if (model.running) {
      // Run + dropped + owed = due, give or take a tick that is due within rounding of now.
      expect(model.settled + owedTicks).toBeGreaterThanOrEqual(Math.floor((model.loopMs - 1e-5) / stepMs))
      expect(model.settled + owedTicks).toBeLessThanOrEqual(Math.floor((model.loopMs + 1e-5) / stepMs))
    }
  }
}

test('on the grid no tick is early, nested or unaccounted for, whatever is done from outside or inside', () => {
  fc.assert(
    fc.property(script, settings, (actions, options) => play(actions, { ...options, pacing: fixedGrid() }, true)),
    RUNS,
  )
})

test('a wait pacing never owes more than one tick and never drops one', () => {
  const pacing = fc.constantFrom(restAfterTick(), movingAverage(), movingAverage({ window: 1, gain: 1 }))
  fc.assert(
    fc.property(script, settings, pacing, (actions, options, pacing) => play(actions, { ...options, pacing }, false)),
    RUNS,
  )
})

test('each wake drops and runs exactly what the rules say', () => {
  const whole = fc.record({
    stepMs: fc.integer({ min: 1, max: 100 }),
    maxLagMs: fc.integer({ min: 0, max: 400 }),
    maxStepsPerWake: fc.integer({ min: 1, max: 20 }),
  })
  fc.assert(
    fc.property(whole, fc.array(fc.integer({ min: 0, max: 900 })), (options, jumps) => {
      const driver = countingDriver()
      const loop = createLoop({ step() {} }, { ...options, driver })
      loop.start()
      const expected = { ticks: 0, droppedTicks: 0 }
      let owed = []
      let next = 1
      for (const jump of jumps) {
        driver.jump(jump)
        while (next * options.stepMs <= driver.now()) owed.push(next++ * options.stepMs)
        const kept = owed.filter((dueMs) => driver.now() - dueMs <= options.maxLagMs || dueMs === owed.at(-1))
        expected.droppedTicks += owed.length - kept.length
        expected.ticks += Math.min(kept.length, options.maxStepsPerWake)
        owed = kept.slice(options.maxStepsPerWake)
        expect(loop.stats()).toMatchObject({ ...expected, owedTicks: owed.length })
      }
    }),
    RUNS,
  )
})
