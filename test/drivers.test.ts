import { createWorld, event, system } from '@escapement/core'
import {
  animationFrameDriver,
  browserDriver,
  createLoop,
  manualDriver,
  timeoutDriver,
  workerDriver,
} from '@escapement/scheduler'
import { nodeDriver } from '@escapement/scheduler/node'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createGame, Push } from '../packages/core/test/game'
import { fakePage } from '../packages/scheduler/test/fake-page'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

const display = (fps) => ({
  requestAnimationFrame: (callback) => setTimeout(() => callback(performance.now()), 1000 / fps),
  cancelAnimationFrame: clearTimeout,
})

function scripted() {
  const world = createGame(7)
  world.onTickStart((tick) => tick % 9 === 0 && world.emit(Push, tick))
  return world
}

test.each([
  ['manual', manualDriver, 1],
  ['Node', nodeDriver, 1],
  ['timeout', timeoutDriver, 3],
  ['worker', () => fakePage({ hidden: true }) && workerDriver(), 1],
  ['browser', () => fakePage() && browserDriver(), 1],
  ['24 fps', () => animationFrameDriver({ source: display(24) }), 1],
  ['144 fps', () => animationFrameDriver({ source: display(144) }), 0.5],
])('the %s driver reaches the hash of plain steps', async (_, makeDriver, timeScale) => {
  const plain = scripted()
  while (plain.tick < 100) plain.step(1000 / 60)

  const world = scripted()
  const driver = makeDriver()
  const loop = createLoop(world, { driver, hz: 60 })
  loop.timeScale = timeScale
  world.onTickEnd(() => world.tick === 100 && loop.stop())
  loop.start()
  await (driver.advance ?? vi.advanceTimersByTimeAsync).call(driver, 4000)

  expect([world.tick, world.hash()]).toEqual([100, plain.hash()])
})

test.each([30, 240])('100 events sent from frames at %i fps are read once each by a fixed system', (fps) => {
  const Click = event('Click')
  const world = createWorld()
  const read = []
  let sent = 0
  world.addSystem(system('send', () => () => sent < 100 && world.emit(Click, sent++), { stage: 'render' }))
  world.addSystem(
    system(
      'read',
      (_, clicks = world.reader(Click)) =>
        () =>
          read.push(...clicks.read()),
    ),
  )
  const driver = manualDriver()
  createLoop(world, { driver, hz: 60 }).start()
  for (let frame = 0; frame < 120; frame++) driver.jump(1000 / fps)
  expect(read).toEqual(Array.from({ length: 100 }, (_, i) => i))
})
