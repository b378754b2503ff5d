import { describe, expect, test } from 'vitest'
import { rig } from '../../test/rig'
import { createLoop, manualDriver } from '..'

describe('the grid', () => {
  test('60 Hz for an hour, every wake 1 ms late: 216,000 ticks by 3,600,002 ms', () => {
    const manual = manualDriver()
    const driver = { now: manual.now, schedule: (atMs, wake) => manual.schedule(atMs + 1, wake) }
    const loop = createLoop({ step() {} }, { driver, hz: 60 })
    loop.start()
    manual.advance(3_600_002)
    expect(loop.stats()).toMatchObject({ ticks: 216_000, droppedTicks: 0 })
    expect(loop.stats().latenessMs.max).toBeCloseTo(1, 6)
  })

  test.each(['advance', 'jump'])('%s(1000) runs exactly hz ticks, at any rate and from any start', (move) => {
    for (const startMs of [0, 0.1, 1000 / 3, 86_400_000.7, 1.7e12]) {
      for (let hz = 1; hz <= 240; hz++) {
        const driver = manualDriver()
        driver.advance(startMs)
        const { ticks } = rig({ driver, hz, maxLagMs: Infinity, maxStepsPerWake: Infinity })
        driver[move](1000)
        expect(ticks.length, `${hz} Hz from ${startMs}`).toBe(hz)
      }
    }
  })

  test.each(['advance', 'jump'])('each %s of one step runs one tick, for an hour', (move) => {
    const driver = manualDriver()
    driver.advance(1000 / 7)
    let ticks = 0
    createLoop({ step: () => void ticks++ }, { driver, hz: 60 }).start()
    let frames = 0
    while (frames === ticks && frames < 216_000) {
      driver[move](1000 / 60)
      frames++
    }
    expect([frames, ticks]).toEqual([216_000, 216_000])
  })

  test('50 ms step, a wake at 49.3 ms: 0 ticks; 1 at 50 ms', () => {
    const { driver, ticks } = rig({ stepMs: 50 })
    driver.jump(49.3)
    expect(ticks).toEqual([])
    driver.advance(0.7)
    expect(ticks).toEqual([50])
  })

  test('a microsecond early is too early', () => {
    const { driver, ticks } = rig()
    driver.jump(9.999)
    expect(ticks).toEqual([])
  })

  test('50 ms step, each tick costs 20 ms: ticks start at 50, 100, 150', () => {
    const { driver, ticks, on } = rig({ stepMs: 50 })
    on.step = () => driver.advance(20)
    driver.advance(150)
    expect(ticks).toEqual([50, 100, 150])
  })
})

describe('falling behind', () => {
  test('10 ms step, each tick costs 20 ms: bounded backlog, reported drops, turns for others', () => {
    const { loop, driver, overloads, on, log } = rig()
    on.step = () => driver.advance(20)
    const io = () => {
      log.push('io')
      driver.schedule(driver.now() + 1, io)
    }
    io()
    driver.advance(10_000)
    const { ticks, droppedTicks, owedTicks, latenessMs } = loop.stats()
    expect(latenessMs.max).toBe(250)
    expect(ticks).toBe(500)
    expect(overloads.reduce((sum, overload) => sum + overload.droppedTicks, 0)).toBe(droppedTicks)
    expect(ticks + droppedTicks + owedTicks).toBe(Math.floor(driver.now() / 10))
    expect(log.join(' ')).not.toMatch(/frame (overload|begin)/)
  })

  test('20 ms step, a 120 s stall: 13 ticks run, 5,987 dropped, one report', () => {
    const { loop, driver, overloads } = rig({ stepMs: 20 })
    driver.jump(120_000)
    driver.advance(0)
    expect(loop.stats()).toMatchObject({ ticks: 13, droppedTicks: 5987, owedTicks: 0 })
    expect(overloads).toEqual([{ droppedTicks: 5987, lagMs: 119_980 }])
  })

  test('a tick exactly maxLagMs overdue still runs', () => {
    const { loop, driver } = rig({ hz: 60, maxLagMs: 100 })
    driver.jump(1000)
    expect(loop.stats()).toMatchObject({ ticks: 7, droppedTicks: 53 })
  })

  test('a year of sleep is settled without visiting each tick', () => {
    let questions = 0
    const dueMs = (tick) => {
      questions++
      return tick
    }
    const { loop, driver } = rig({ stepMs: 1, maxLagMs: 0, pacing: () => ({ dueMs }) })
    driver.jump(31_536_000_000)
    expect(loop.stats()).toMatchObject({ ticks: 1, droppedTicks: 31_535_999_999 })
    expect(questions).toBeLessThan(200)
  })

  test('the newest due tick runs however late it is', () => {
    const { loop, driver } = rig({ stepMs: 1000 })
    driver.jump(3900)
    expect(loop.stats()).toMatchObject({ ticks: 1, droppedTicks: 2 })
  })

  test('maxLagMs: Infinity pays off everything, maxStepsPerWake at a time', () => {
    const { loop, driver, frames } = rig({ maxLagMs: Infinity })
    driver.jump(1000)
    expect(loop.stats()).toMatchObject({ ticks: 16, owedTicks: 84 })
    expect(frames[0].alpha).toBe(1)
    driver.advance(0)
    expect(loop.stats()).toMatchObject({ ticks: 100, droppedTicks: 0, owedTicks: 0 })
    expect(frames).toHaveLength(7)
  })

  test('a wake runs only the ticks due when it began', () => {
    const { driver, ticks, on } = rig()
    on.step = () => driver.advance(30)
    driver.jump(20)
    expect(ticks).toHaveLength(2)
  })
})

describe('frames', () => {
  test('a wake is the report, beginFrame, the ticks, then frame', () => {
    const { driver, log } = rig({ maxLagMs: 10 })
    driver.jump(5)
    driver.jump(45)
    expect(log).toEqual(['begin', 'frame', 'overload', 'begin', 'step', 'step', 'frame'])
  })

  test('50 ms step, a frame at 75 ms: alpha 0.5', () => {
    const { driver, frames } = rig({ stepMs: 50 })
    driver.jump(75)
    driver.jump(25)
    expect(frames).toEqual([
      { deltaMs: 75, alpha: 0.5 },
      { deltaMs: 25, alpha: 0 },
    ])
  })

  test('methods are called on the simulation', () => {
    const seen = []
    const note = function () {
      seen.push(this)
    }
    const simulation = { beginFrame: note, step: note, frame: note }
    const driver = manualDriver()
    createLoop(simulation, { driver, stepMs: 10 }).start()
    driver.advance(10)
    expect(seen.map((self) => self === simulation)).toEqual([true, true, true])
  })
})

describe('stats', () => {
  test('are zero before the first tick', () => {
    const none = { p50: 0, p90: 0, p99: 0, max: 0 }
    expect(rig().loop.stats()).toEqual({ ticks: 0, droppedTicks: 0, owedTicks: 0, latenessMs: none, tickCostMs: none })
  })

  test('give percentiles of lateness and cost', () => {
    const { loop, driver, on } = rig({ stepMs: 1000 })
    on.step = (tick) => driver.advance(2 * tick)
    for (let tick = 1; tick <= 100; tick++) driver.jump(tick * 1001 - driver.now())
    expect(loop.stats().latenessMs).toEqual({ p50: 50, p90: 90, p99: 99, max: 100 })
    expect(loop.stats().tickCostMs).toEqual({ p50: 100, p90: 180, p99: 198, max: 200 })
  })

  test('cover the latest 1,024 ticks', () => {
    const { loop, driver } = rig()
    driver.jump(15)
    driver.advance(10_225)
    expect(loop.stats()).toMatchObject({ ticks: 1024, latenessMs: { max: 5 } })
    driver.advance(10)
    expect(loop.stats()).toMatchObject({ ticks: 1025, latenessMs: { max: 0 } })
  })
})
