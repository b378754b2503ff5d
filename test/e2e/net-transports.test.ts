import { once } from 'node:events'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { buildSync } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { createHost, webSocketTransport } from '../../packages/net/src'
import { createGame, Steer } from '../../packages/net/test/game'
import { nodeDriver } from '../../packages/scheduler/dist/node.js'
import { launchChromium } from './chromium'

const { WebSocketServer } = createRequire(new URL('../../packages/net/', import.meta.url))('ws')

test('a page plays over its own WebSocket and over an unordered data channel', async () => {
  const entryPoints = [`${import.meta.dirname}/net-page/main.ts`]
  const tsconfig = `${import.meta.dirname}/../../tsconfig.json`
  const script = buildSync({ entryPoints, tsconfig, bundle: true, write: false }).outputFiles[0].text
  const html = '<!doctype html><meta charset="utf-8"><script src="/page.js"></script>'
  const server = createServer((request, response) => response.end(request.url === '/' ? html : script))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = `127.0.0.1:${server.address().port}`
  const host = createHost(createGame(2000), {
    input: Steer,
    driver: nodeDriver(),
    hz: 60,
    hashEvery: 10,
    timeoutMs: 60_000,
  })
  new WebSocketServer({ server, maxPayload: 1200 }).on('connection', (socket) =>
    host.accept(webSocketTransport(socket)),
  )
  host.start()
  const browser = await launchChromium([], ['--allow-loopback-in-peer-connection'])
  onTestFinished(async () => {
    host.stop()
    await browser.close()
    server.close()
  })
  // With this permission WebRTC names loopback by its address, and announces nothing on the local network.
  const page = await browser.newPage({ permissions: ['microphone'] })
  await page.goto(`http://${address}/`)

  const played = { status: 'playing', detail: undefined, desyncs: 0 }
  expect(await page.evaluate((url) => globalThis.playOverWebSocket(url), `ws://${address}`)).toEqual(played)
  expect(await page.evaluate(() => globalThis.playOverWebRtc())).toEqual(played)
})
