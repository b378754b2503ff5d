import { system } from '@escapement/core'
import { manualDriver } from '@escapement/scheduler'
import { expect, test } from 'vitest'
import { statusLine, summary } from './report'
import { run } from './run'
import { createArena } from './simulation/arena'

function start({ costMs = 0, ...flags } = {}) {
  const driver = manualDriver()
  const world = createArena(200)
  world.onTickEnd(() => driver.advance(costMs))
  const interrupt = new AbortController()
  const lines = []
  const ended = run(world, {
    ...{ hz: 10, seconds: 5, pacing: 'fixedGrid', ...flags },
    driver,
    signal: interrupt.signal,
    progressEveryMs: 1000,
    onProgress: (progress) => lines.push(statusLine(progress)),
  })
  return { driver, world, interrupt, lines, ended }
}

test('five seconds are 50 ticks and five status lines', async () => {
  const { driver, world, lines, ended } = start()
  driver.advance(60_000)
  expect(await ended).toMatchObject({ ticks: 50, elapsedMs: 5000, driftMs: 0, entities: 200 })
  expect(world.tick).toBe(50)
  expect(lines.map((line) => line.match(/tick (\d+)/)[1])).toEqual(['10', '20', '30', '40', '50'])
})

test('the summary shows the drift of a pacing that has it', async () => {
  const { driver, ended } = start({ pacing: 'restAfterTick', costMs: 25 })
  driver.advance(60_000)
  const text = summary(await ended, 1000)
  expect(text).toMatch(/Ticks +40 in 5.0 s, 0 dropped/)
  expect(text).toMatch(/Drift +975.00 ms behind/)
  expect(text).toMatch(/CPU +20.0%/)
})

test('a run that cannot keep up still ends, and says what it owes', async () => {
  const { driver, ended } = start({ costMs: 200 })
  driver.advance(60_000)
  const { ticks, owedTicks, elapsedMs } = await ended
  expect(owedTicks).toBeGreaterThan(0)
  expect(ticks + owedTicks).toBe(elapsedMs / 100)
})

test('an interrupt ends the run with the figures so far', async () => {
  const { driver, world, interrupt, ended } = start()
  driver.advance(1250)
  interrupt.abort()
  driver.advance(60_000)
  expect(await ended).toMatchObject({ ticks: 12, elapsedMs: 1250 })
  expect(world.tick).toBe(12)
})

test('a system that throws fails the run', async () => {
  const { driver, world, ended } = start()
  world.addSystem(
    system('broken', () => () => {
      throw new Error('boom')
    }),
  )
  driver.advance(1000)
  await expect(ended).rejects.toThrow('boom')
})
