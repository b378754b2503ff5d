import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createServer } from 'vite'
import { afterAll, expect } from 'vitest'
import { test } from './chromium-test'
import { openTopple, TOPPLE } from './topple-page'

// The edits are made to a copy.
const root = realpathSync(mkdtempSync(join(tmpdir(), 'escapement-topple-')))
for (const name of ['src', 'public', 'index.html', 'package.json', 'vite.config.js']) {
  cpSync(join(TOPPLE, name), join(root, name), { recursive: true })
}
symlinkSync(join(TOPPLE, 'node_modules'), join(root, 'node_modules'), 'junction')
const server = await createServer({
  root,
  cacheDir: join(root, 'cache/node_modules/.vite'),
  configLoader: 'native',
  logLevel: 'silent',
  server: { host: '127.0.0.1', port: 0 },
})
await server.listen()
afterAll(async () => {
  await server.close()
  rmSync(root, { recursive: true })
})

function edit(file, from, to) {
  const path = join(root, 'src', file)
  const text = readFileSync(path, 'utf8')
  expect(text).toContain(from)
  writeFileSync(path, text.replace(from, to))
}

test('the game goes on through edits under Vite', async ({ opened: { page, errors } }) => {
  const game = await openTopple(page, server.resolvedUrls.local[0])
  await game.press('Play')
  await expect.poll(game.seconds).toBeGreaterThan(0)
  await page.evaluate(() => Object.assign(window, { samePage: true }))
  const cooldown = () => page.locator('progress').getAttribute('max')

  async function expectStillPlaying() {
    const seconds = await game.seconds()
    await expect.poll(game.seconds).toBeGreaterThan(seconds)
    expect(await game.scene()).toMatchObject({ marbles: 1, gems: 6, crates: 33 })
    expect(await page.evaluate(() => window.samePage)).toBe(true)
  }

  // A system.
  edit('game/rules.ts', 'seconds = Math.floor', 'seconds = 1000 + Math.floor')
  await expect.poll(game.seconds).toBeGreaterThan(1000)
  await expectStillPlaying()

  // A component's default, which the marble that exists does not take.
  const updated = page.waitForEvent('console', (message) => /hot updated.*game\.ts/.test(message.text()))
  edit('game/components.ts', 'cooldown: u16(90)', 'cooldown: u16(45)')
  await updated
  await expectStillPlaying()
  expect(await cooldown()).toBe('90')
  expect(errors).toEqual([])

  // Typos that stop the loop, in the game and in the view.
  for (const [file, right, wrong] of [
    ['game/physics.ts', 'rapier.step()', 'rapier.stpe()'],
    ['view/crates.tsx', 'pose.updateMatrix()', 'pose.stpe()'],
  ]) {
    edit(file, right, wrong)
    await expect.poll(() => page.getByRole('alert').textContent()).toContain('stpe is not a function')
    edit(file, wrong, right)
    await expectStillPlaying()
    expect(await page.getByRole('alert').count()).toBe(0)
    for (const error of errors.splice(0)) expect(error).toContain('stpe')
  }

  // A file that does not compile.
  edit('game/rules.ts', '1000 +', '1000 + )')
  await page.locator('vite-error-overlay').waitFor({ state: 'attached' })
  await expectStillPlaying()
  edit('game/rules.ts', '1000 + )', '2000 +')
  await expect.poll(game.seconds).toBeGreaterThan(2000)
  for (const error of errors.splice(0)) expect(error).toMatch(/500|Failed to reload|rules\.ts/)

  // The view.
  edit('view/figures.tsx', 'mesh.name = model', "mesh.name = model === 'gem' ? 'jewel' : model")
  await expect.poll(game.scene).toMatchObject({ marbles: 1, gems: 0 })

  await game.press('Pause')
  await game.press('Restart')
  await expect.poll(cooldown).toBe('45')
})
