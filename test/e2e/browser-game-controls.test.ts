import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { createServer } from 'vite'
import { afterAll, describe, expect } from 'vitest'
import { test } from './chromium-test'
import { EXAMPLE, openGame } from './game-page'
import { serveBuilt } from './serve-built'

const site = await serveBuilt(EXAMPLE)
afterAll(site.close)

describe('the keys', () => {
  async function expectToFlyDown(page, game) {
    const { y } = await game.player()
    await page.keyboard.down('ArrowDown')
    await expect.poll(async () => (await game.player()).y).toBeGreaterThan(y + 5)
    await page.keyboard.up('ArrowDown')
  }

  test('work the panel after Tab, and the game again after Escape', async ({ page }) => {
    const game = await openGame(page, site.url)
    // The game, three buttons, Rewind, Time scale.
    for (let tabs = 0; tabs < 6; tabs++) await page.keyboard.press('Tab')
    await page.keyboard.press('ArrowRight')
    expect(await game.text('time-scale-value')).toBe('1.1×')
    expect(await page.getByText('back to the game').isVisible()).toBe(true)
    await page.keyboard.press('Escape')
    await expectToFlyDown(page, game)
    expect(await game.text('time-scale-value')).toBe('1.1×')
    expect(await page.getByText('back to the game').isVisible()).toBe(false)
  })

  test('fly after a look at the Driver list', async ({ page }) => {
    const game = await openGame(page, site.url)
    const list = page.getByLabel('Driver')
    const isOpen = () => list.evaluate((select) => select.matches(':open'))
    await list.click()
    await expect.poll(isOpen).toBe(true)
    await page.keyboard.press('Escape')
    await expect.poll(isOpen).toBe(false)
    await expectToFlyDown(page, game)
    expect(await list.inputValue()).toBe('browserDriver')
  })

  test('that are tapped in a pause do nothing later', async ({ page }) => {
    const game = await openGame(page, site.url)
    await game.press('Pause')
    await game.press('Step')
    const untouched = await game.text('hash')
    const second = await game.stepAgainWith(async () => {
      for (const key of ['Space', 'ArrowLeft']) await page.keyboard.press(key)
    })
    expect(second).toBe(untouched)
  })
})

test('a change of tick rate in a pause leaves the picture as it is', async ({ page }) => {
  const game = await openGame(page, site.url)
  await game.slide('Tick rate', 10)
  await game.waitTicks(2)
  await game.press('Pause')
  const before = await game.picture()
  await game.slide('Tick rate', 120)
  expect((await game.picture()) === before).toBe(true)
})

test('Step after a rewind walks through the later ticks, and then makes a new one', async ({ page }) => {
  const game = await openGame(page, site.url)
  await game.press('Pause')
  const hashes = []
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) {
    await page.keyboard.down(key)
    await game.press('Step')
    await page.keyboard.up(key)
    hashes.push(await game.text('hash'))
  }
  const last = await game.tick()
  await game.slide('Rewind', -3)
  for (const [i, place] of ['-2', '-1', 'now'].entries()) {
    await game.press('Step')
    expect([await game.text('rewind-value'), await game.text('hash')]).toEqual([place, hashes[i]])
  }
  await game.press('Step')
  expect(await game.tick()).toBe(last + 1)
})

test('under a timer driver, interpolation is off and the panel says why', async ({ page }) => {
  await openGame(page, site.url)
  const drivers = { timeoutDriver: true, animationFrameDriver: false, workerDriver: true, browserDriver: false }
  for (const [driver, off] of Object.entries(drivers)) {
    await page.getByLabel('Driver').selectOption(driver)
    expect(await page.getByLabel('Interpolation').isDisabled()).toBe(off)
    expect(await page.getByText('wakes once a tick').isVisible()).toBe(off)
  }
})

test("the README's replay command ends on the paused hash, and the dev server has nothing to reload", async ({
  page,
  onTestFinished,
}) => {
  const vite = await createServer({ root: EXAMPLE, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } })
  onTestFinished(() => vite.close())
  await vite.listen()
  const game = await openGame(page, vite.resolvedUrls.local[0])
  await game.press('Pause')
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('Save replay')])
  const expected = `Played to tick ${await game.tick()}, hash ${await game.text('hash')}\n`
  const changed = []
  vite.watcher.on('change', (path) => changed.push(path))

  const command = ['run', '--silent', 'replay', await download.path()]
  expect((await promisify(execFile)('npm', command, { cwd: EXAMPLE })).stdout).toBe(expected)
  expect([changed, await game.text('pause')]).toEqual([[], 'Resume'])
})
