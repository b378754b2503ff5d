import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { launchChromium, openPage } from '../e2e/chromium'
import { serveBuilt } from '../e2e/serve-built'
import { root } from '../workspace'
import { command } from './command'

const { project } = inject('installation')
const SPLIT = { sameHash: true, threads: 2, reason: null, failures: ['RangeError: too hot', 'worker-timeout'] }
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' }

/** A copy of the program in the project, with some of the checkout's tools as if they were installed. */
function copyProgram(name, ...tools) {
  const folder = join(project, `threads-${name}`)
  cpSync(new URL('threads', import.meta.url), folder, { recursive: true })
  mkdirSync(join(folder, 'node_modules/@types'), { recursive: true })
  for (const tool of tools)
    symlinkSync(realpathSync(join(root, 'node_modules', tool)), join(folder, 'node_modules', tool))
  return folder
}

test('workers run under plain Node, compiled by tsc, and let the program end', async () => {
  const folder = copyProgram('node', '@types/node')
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', lib: ['es2022'], types: ['node'] }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['node.ts', 'worker.ts'] }))
  await command(folder, process.execPath, join(root, 'node_modules/typescript/bin/tsc'))
  expect(JSON.parse(await command(folder, process.execPath, 'node.js'))).toEqual(SPLIT)
})

test('workers run under Vitest', async () => {
  const folder = copyProgram('vitest', 'vitest', 'tsx')
  expect(await command(folder, process.execPath, 'node_modules/vitest/vitest.mjs', 'run', '--no-color')).toMatch(
    /1 passed/,
  )
})

test.for([
  { page: 'an isolated page', headers: ISOLATED, expected: SPLIT },
  {
    page: 'any other page',
    headers: {},
    expected: { sameHash: true, threads: 1, reason: 'not-isolated', failures: ['none', 'none'] },
  },
])('a Vite build runs in $page', async ({ headers, expected }, { onTestFinished }) => {
  const server = await serveBuilt(copyProgram('vite'), headers)
  onTestFinished(() => server.close())
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const { page, errors } = await openPage(browser)
  await page.goto(server.url)
  expect(await page.evaluate('result')).toEqual(expected)
  expect(errors).toEqual([])
})
