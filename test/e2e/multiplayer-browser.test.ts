import { build } from 'vite'
import { expect } from 'vitest'
import { openPage } from './chromium'
import { test } from './chromium-test'
import { EXAMPLE, kill, startServer } from './multiplayer-processes'
import { watch } from './multiplayer-watcher'

/** In one go, so that all the figures are from one frame. */
const readPanel = (page) =>
  page.evaluate(() => {
    const text = (id) => document.getElementById(id).textContent
    return {
      serverTick: Number(text('server-tick')),
      tick: Number(text('predicted-tick')),
      hash: text('hash'),
      corrections: Number(text('corrections')),
    }
  })

async function open(browser, url) {
  const client = await openPage(browser)
  await client.page.goto(url)
  const you = await client.page.getByText('(you)').textContent()
  return { ...client, player: Number(/Player (\d+) /.exec(you)[1]) }
}

test("two browsers with added delay converge on the server's state", async ({ browser }) => {
  await build({ root: EXAMPLE, logLevel: 'warn' })
  const server = await startServer()
  const watcher = await watch(server.url, 'new')
  await watcher.expectTicking()
  const clients = []
  for (const delay of [150, 400]) {
    clients.push(await open(browser, `${server.url}/?room=${watcher.room.roomId}&delay=${delay}`))
  }
  await expect.poll(() => watcher.places().size).toBe(3)

  // Each crosses the middle of the table. Neither can foresee the other's keys.
  const before = await Promise.all(clients.map(({ page }) => readPanel(page)))
  for (const { page, player } of clients) {
    const side = () => Math.sign(watcher.places().get(player).x - 480)
    const from = side()
    const key = from < 0 ? 'ArrowRight' : 'ArrowLeft'
    await page.keyboard.down(key)
    await expect.poll(side).toBe(-from)
    await page.keyboard.up(key)
  }

  for (const [i, { page }] of clients.entries()) {
    await expect.poll(async () => (await readPanel(page)).corrections).toBeGreaterThan(before[i].corrections)
    // Only a tick that the page has not yet been told of shows that it predicts, and predicts rightly.
    await expect
      .poll(async () => {
        const { serverTick, tick, hash } = await readPanel(page)
        await expect.poll(() => watcher.hashes.has(tick)).toBe(true)
        return { ahead: tick - serverTick >= 3, agrees: hash === watcher.hashes.get(tick) }
      })
      .toEqual({ ahead: true, agrees: true })
  }
  for (const { errors } of clients) expect(errors).toEqual([])

  await clients[1].page.close()
  await expect.poll(() => clients[0].page.locator('#scores li').count()).toBe(2)
  await kill(server.child, 'SIGTERM')
  await expect.poll(() => clients[0].page.textContent('#status')).toContain('Reload to play again.')
})
