import { beforeAll, expect } from 'vitest'
import { test } from './chromium-test'
import { buildPage, visit } from './multiplayer-page'
import { startServer } from './multiplayer-processes'
import { watch } from './multiplayer-watcher'
import { openRealTab } from './real-tab'

beforeAll(buildPage)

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

test("two browsers with added delay converge on the server's state", async ({ browser }) => {
  const server = await startServer()
  const watcher = await watch(server.url, 'new')
  await watcher.expectTicking()
  const clients = []
  for (const delay of [150, 400]) {
    const client = await visit(browser, `${server.url}/?room=${watcher.room.roomId}&delay=${delay}`)
    clients.push({ ...client, ...(await client.playing()) })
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

  await clients[1].page.close()
  await expect.poll(() => clients[0].page.locator('#scores li').count()).toBe(2)
})

/** A page beside a watcher, which tells how the server has the page's player steering. */
async function playBesideWatcher(browser, query = '', options = {}) {
  const { url } = await startServer()
  const watcher = await watch(url, 'new')
  const visitor = await visit(browser, `${url}/?room=${watcher.room.roomId}${query}`, options)
  const { player } = await visitor.playing()
  return { ...visitor, expectSteering: (x, y) => expect.poll(() => watcher.steering().get(player)).toEqual({ x, y }) }
}

test('on a phone, a finger steers from the pad or from the table', async ({ browser }) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
  const { page, expectSteering } = await playBesideWatcher(browser, '', phone)
  const devtools = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints })

  for (const surface of ['#pad', '#table']) {
    const box = await page.locator(surface).boundingBox()
    expect(box.y + box.height).toBeLessThan(844)
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
    await touch('touchStart', { x, y })
    await touch('touchMove', { x: x - 50, y: y + 5 })
    await expectSteering(-1, 0)
    await touch('touchMove', { x: x + 40, y: y - 40 })
    await expectSteering(1, -1)
    await touch('touchEnd')
    await expectSteering(0, 0)
  }
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 390])
})

test('the slider, its label and the address agree, and a click on either leaves the arrow keys to the game', async ({
  browser,
}) => {
  const { page, playing, expectSteering } = await playBesideWatcher(browser, '&delay=abc')
  const delay = async () => [await page.inputValue('#delay'), await page.textContent('#delay-ms')]
  expect(await delay()).toEqual(['0', '0 ms'])

  for (const target of ['label[for=delay]', '#delay']) {
    await page.click(target, { position: { x: 2, y: 5 } })
    await page.keyboard.down('ArrowRight')
    await expectSteering(1, 0)
    await page.keyboard.up('ArrowRight')
    await expectSteering(0, 0)
    expect(await delay()).toEqual(['0', '0 ms'])
  }

  await page.fill('#delay', '600')
  await page.goto('about:blank')
  await page.goBack()
  await playing()
  expect(await delay()).toEqual(['600', '600 ms'])
  await expect.poll(async () => Number.parseInt(await page.textContent('#round-trip'), 10)).toBeGreaterThan(590)
})

test('a hidden tab stays in the game', async ({ browser, onTestFinished }) => {
  const { url } = await startServer()
  const watcher = await watch(url, 'new')
  const tab = await openRealTab(browser, `${url}/?room=${watcher.room.roomId}`)
  onTestFinished(tab.close)
  await expect.poll(() => watcher.places().size).toBe(2)
  await tab.hide()
  await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true)
  await tab.evaluate(() => {
    globalThis.notices = []
    const status = document.getElementById('status')
    new MutationObserver(() => globalThis.notices.push(status.textContent)).observe(status, { childList: true })
  })

  // Longer than the host waits for a silent client.
  const later = watcher.world.tick + 220
  await expect
    .poll(() => tab.evaluate(() => Number(document.getElementById('server-tick').textContent)))
    .toBeGreaterThan(later)
  expect(await tab.evaluate(() => globalThis.notices.join())).not.toContain('Reconnecting')
  await tab.show()
  expect([watcher.places().size, tab.errors]).toEqual([2, []])
})
