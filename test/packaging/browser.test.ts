import { build } from 'esbuild'
import { expect, inject, test } from 'vitest'
import { launchChromium, openPage } from '../e2e/chromium'
import { GAME_RESULT } from './server-program'

const { project } = inject('installation')

// For this platform, an import of one of Node's modules fails the build.
async function bundle(entry) {
  const options = { absWorkingDir: project, entryPoints: [entry], bundle: true, minify: true }
  const { outputFiles } = await build({ ...options, platform: 'browser', write: false })
  return outputFiles[0].text
}

const OF_NODE = /\b(process\.\w+|Buffer\b|require\(|setImmediate|Atomics|__dirname|node:\w+)/g

test('a browser bundle has nothing of Node in it', async () => {
  expect((await bundle('browser.ts')).match(OF_NODE)).toBeNull()
  expect((await bundle('server.ts')).match(OF_NODE)).toContain('setImmediate')
})

test('a browser bundle runs in Chromium', async ({ onTestFinished }) => {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const { page, errors } = await openPage(browser)
  await page.addScriptTag({ content: await bundle('browser.ts') })
  expect(await page.evaluate('result')).toEqual(GAME_RESULT)
  expect(errors).toEqual([])
})
