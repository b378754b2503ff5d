import { execFileSync, spawnSync } from 'node:child_process'
import { afterAll, describe, expect } from 'vitest'
import { test } from './chromium-test'
import { EXAMPLE, openGame } from './game-page'
import { serveBuilt } from './serve-built'

const site = await serveBuilt(EXAMPLE)
afterAll(site.close)

const open = (page) => openGame(page, site.url)

async function hold(page, key, until) {
  await page.keyboard.down(key)
  await expect.poll(until).toBe(true)
  await page.keyboard.up(key)
}

describe('playing', () => {
  test('real frames tick the world and draw it, and the inspector times each system', async ({ page }) => {
    const game = await open(page)
    const before = await game.picture()
    await game.waitTicks(30)
    expect(await game.picture()).not.toBe(before)
    await page.getByText(/^4,0\d\d entities$/).waitFor()
    await page.getByRole('tab', { name: 'Systems' }).click()
    for (const name of ['actors.update', 'drift', 'draw fireflies']) {
      await expect.poll(() => page.locator('.system', { hasText: name }).textContent()).toMatch(/\d ms$/)
    }
    await expect.poll(() => page.locator('.plot path').first().getAttribute('d')).toMatch(/^M.+L/)
  })

  test("the inspector shares the game's rollback, and a click on it leaves the keys with the game", async ({
    page,
  }) => {
    const game = await open(page)
    await page.getByRole('treeitem').first().click()
    await page.getByText('room meadow').waitFor()
    await hold(page, 'ArrowDown', async () => (await game.player()).y > 220)
    await page.getByRole('button', { name: 'Back one tick' }).click()
    await expect.poll(() => game.text('rewind-value')).toMatch(/^-\d/)
  })

  test.for([
    ['ArrowLeft', 'KeyA', 'x', -1],
    ['ArrowRight', 'KeyD', 'x', 1],
    ['ArrowUp', 'KeyW', 'y', -1],
    ['ArrowDown', 'KeyS', 'y', 1],
  ])('%s and %s move the player', async ([arrow, letter, axis, sign], { page }) => {
    for (const key of [arrow, letter]) {
      const game = await open(page)
      // Single steps, so that a slow machine cannot carry the player to a wall or through the door.
      await game.press('Pause')
      const from = await game.player()
      await page.keyboard.down(key)
      for (let step = 0; step < 4; step++) await game.press('Step')
      await page.keyboard.up(key)
      const to = await game.player()
      const moved = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) }
      expect(moved).toEqual({ x: 0, y: 0, [axis]: sign })
    }
  })

  test('the doors lead to the other room and back', async ({ page }) => {
    const game = await open(page)
    await hold(page, 'ArrowRight', async () => (await game.text('place')).includes('grotto'))
    await hold(page, 'ArrowLeft', async () => (await game.text('place')).includes('meadow'))
  })

  test('Space flashes, and does not press the button that was clicked last', async ({ page }) => {
    const game = await open(page)
    await game.press('Pause')
    await game.press('Step')
    const [tick, without] = [await game.tick(), await game.text('hash')]
    await page.keyboard.press('Space')
    await game.redrawn()
    expect(await game.tick()).toBe(tick)
    expect(await game.stepAgainWith(async () => {})).toBe(without)
    expect(await game.stepAgainWith(() => page.keyboard.down('Space'))).not.toBe(without)
  })
})

describe('the panel', () => {
  test('pauses, steps one tick at a time and resumes', async ({ page }) => {
    const game = await open(page)
    await game.press('Pause')
    const tick = await game.tick()
    for (let frames = 0; frames < 5; frames++) await game.redrawn()
    expect(await game.tick()).toBe(tick)
    await game.press('Step')
    expect(await game.tick()).toBe(tick + 1)
    await game.slide('Tick rate', 30)
    await game.press('Step')
    expect(await game.tick()).toBe(tick + 2)
    await game.press('Resume')
    await game.waitTicks(10)
  })

  test('sets the time scale and the tick rate', async ({ page }) => {
    // On a fake clock, since the number of ticks in a real second depends on the machine.
    await page.clock.install({ time: 0 })
    const game = await open(page)
    await page.clock.pauseAt(3_600_000)
    async function expectTicksInASecond(label, value, expected) {
      await page.getByLabel(label).fill(value)
      await page.clock.runFor(64)
      const from = await game.tick()
      await page.clock.runFor(1008)
      // The span is a whole number of fake frames, but not of ticks.
      expect((await game.tick()) - from).toBeOneOf([expected, expected + 1])
    }
    await expectTicksInASecond('Time scale', '2', 120)
    await expectTicksInASecond('Tick rate', '20', 40)
    await expectTicksInASecond('Time scale', '0.5', 10)
    expect([await game.text('time-scale-value'), await game.text('tick-rate-value')]).toEqual(['0.5×', '20 Hz'])
  })

  test('turns interpolation off and on, which changes the picture and not the world', async ({ page }) => {
    const game = await open(page)
    await game.slide('Tick rate', 10)
    async function pictureWith(interpolation) {
      await page.getByLabel('Interpolation').setChecked(interpolation)
      await game.redrawn()
      return game.picture()
    }
    async function pauseShowsABlend() {
      if ((await game.text('pause')) === 'Resume') await game.press('Resume')
      await game.press('Pause')
      return (await pictureWith(true)) !== (await pictureWith(false))
    }
    // A pause can fall at the very end of a step, where there is nothing left to blend.
    await expect.poll(pauseShowsABlend).toBe(true)
    const hash = await game.text('hash')
    await pictureWith(true)
    expect(await game.text('hash')).toBe(hash)
  })

  test('switches the driver while the game runs', async ({ page }) => {
    await page.addInitScript(() => {
      globalThis.calls = { requestAnimationFrame: 0, setTimeout: 0 }
      for (const name of Object.keys(calls)) {
        const real = globalThis[name]
        globalThis[name] = (...args) => {
          calls[name]++
          return real(...args)
        }
      }
    })
    const game = await open(page)
    async function wakersAfterChoosing(driver) {
      await page.getByLabel('Driver').selectOption(driver)
      const before = await page.evaluate(() => calls)
      await game.waitTicks(20)
      const after = await page.evaluate(() => calls)
      return Object.keys(after).filter((name) => after[name] > before[name])
    }
    expect(await wakersAfterChoosing('timeoutDriver')).toEqual(['setTimeout'])
    expect(await wakersAfterChoosing('animationFrameDriver')).toEqual(['requestAnimationFrame'])
  })

  test('rewinds to the very state of an earlier tick, goes forward again, and plays on from the past', async ({
    page,
  }) => {
    const game = await open(page)
    const moment = async () => ({ tick: await game.tick(), hash: await game.text('hash'), at: await game.player() })
    await game.press('Pause')
    const earlier = await moment()
    await page.keyboard.down('ArrowLeft')
    for (let step = 0; step < 6; step++) await game.press('Step')
    await page.keyboard.up('ArrowLeft')
    const later = await moment()
    expect(later.at).not.toEqual(earlier.at)

    await game.slide('Rewind', -6)
    expect(await moment()).toEqual(earlier)
    await game.slide('Rewind', 0)
    expect(await moment()).toEqual(later)
    await game.slide('Rewind', -300)
    expect(await game.tick()).toBe(Math.max(later.tick - 300, 0))

    await game.press('Resume')
    await game.waitTicks(10)
    expect(await game.text('rewind-value')).toBe('now')
    expect(await game.player()).toEqual(earlier.at)
  })

  test('saves a replay that plays in Node to the same hash', async ({ page }) => {
    const game = await open(page)
    await hold(page, 'ArrowDown', async () => (await game.player()).y > 350)
    await page.keyboard.press('Space')
    await game.slide('Tick rate', 30)
    await hold(page, 'ArrowRight', async () => (await game.text('place')).includes('grotto'))
    await game.slide('Rewind', -40)
    await game.press('Resume')
    await game.waitTicks(20)
    await game.press('Pause')
    const [download] = await Promise.all([page.waitForEvent('download'), game.press('Save replay')])

    const command = ['--import', 'tsx', 'src/replay.ts']
    const options = { cwd: EXAMPLE, encoding: 'utf8' } as const
    expect(execFileSync(process.execPath, [...command, await download.path()], options)).toBe(
      `Played to tick ${await game.tick()}, hash ${await game.text('hash')}\n`,
    )
    expect(spawnSync(process.execPath, [...command, `${EXAMPLE}/index.html`], options)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not an Escapement replay'),
    })
  })
})
