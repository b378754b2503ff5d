import type { Browser } from 'playwright-core'
import { launchChromium } from './chromium'

/** Starts a Chromium that slows its hidden tabs as a player's does. Playwright turns that off. */
export const launchThrottlingChromium = () =>
  launchChromium([
    '--disable-background-timer-throttling',
    '--disable-backgrounding-occluded-windows',
    '--disable-renderer-backgrounding',
  ])

/**
 * Opens a tab that can really be hidden. Playwright keeps its own pages visible whatever happens, so this one is driven
 * through the DevTools protocol alone.
 */
export async function openRealTab(browser: Browser, url: string) {
  const devtools = await browser.newBrowserCDPSession()
  const { targetId } = await devtools.send('Target.createTarget', { url: 'about:blank' })
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId })
  const waiting = new Map<number, (reply: { result?: unknown; error?: unknown }) => void>()
  const errors: string[] = []
  let lastId = 0

  devtools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, method, params, ...reply } = JSON.parse(message)
    waiting.get(id)?.(reply)
    const logged = method === 'Runtime.consoleAPICalled' && params.type === 'error'
    if (logged || method === 'Runtime.exceptionThrown') errors.push(message)
  })

  function send(method: string, params = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++lastId
      waiting.set(id, ({ result, error }) => (error ? reject(new Error(JSON.stringify(error))) : resolve(result)))
      devtools
        .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method, params }) })
        .catch(reject)
    })
  }

  await send('Runtime.enable')
  await send('Page.navigate', { url })
  let cover: string
  return {
    errors,
    /** Runs a function in the page. It must not use anything from around it. */
    async evaluate<T>(code: () => T): Promise<Awaited<T>> {
      const reply = await send('Runtime.evaluate', {
        expression: `(${code})()`,
        returnByValue: true,
        awaitPromise: true,
      })
      const { result, exceptionDetails } = reply as { result: { value: Awaited<T> }; exceptionDetails?: unknown }
      if (exceptionDetails) throw new Error(JSON.stringify(exceptionDetails))
      return result.value
    },
    /** How many workers are alive in the browser. */
    async workers() {
      const { targetInfos } = await devtools.send('Target.getTargets')
      return targetInfos.filter(({ type }) => type === 'worker').length
    },
    /** Opens another tab in front of it. */
    async hide() {
      cover = (await devtools.send('Target.createTarget', { url: 'about:blank' })).targetId
    },
    async show() {
      await devtools.send('Target.activateTarget', { targetId })
      await devtools.send('Target.closeTarget', { targetId: cover })
    },
    close: () => devtools.send('Target.closeTarget', { targetId }),
  }
}
