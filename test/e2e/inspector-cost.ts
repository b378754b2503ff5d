// Prints what the inspector adds to a frame, in the main thread's CPU time: script, style, layout and paint together.
// Build the packages, then: pnpm tsx test/e2e/inspector-cost.ts [entities]
import { launchChromium, openPage } from './chromium'
import { inspectorOn, VILLAGE } from './inspector-on'
import { serveBuilt } from './serve-built'

const FRAMES = 120
const entities = Number(process.argv[2] ?? 10_000)
const site = await serveBuilt(VILLAGE)
const browser = await launchChromium()
const { page } = await openPage(browser)
const devtools = await page.context().newCDPSession(page)
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })

async function busyMs(): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics')
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN)
}

/** The better of two batches. */
async function frameMs(): Promise<number> {
  const batches: number[] = []
  while (batches.length < 2) {
    const before = await busyMs()
    await page.evaluate(
      `(async () => { for (let i = 0; i < ${FRAMES}; i++) await new Promise(requestAnimationFrame) })()`,
    )
    batches.push(((await busyMs()) - before) / FRAMES)
  }
  return Math.min(...batches)
}

async function start(script: string): Promise<void> {
  await page.goto(`${site.url}?closed&crowd=${entities - 5}`)
  await page.evaluate(`${script}; loop.resume()`)
}

try {
  await start('remove()')
  const alone = await frameMs()
  console.log(`${entities} entities, no inspector: ${alone.toFixed(2)} ms a frame`)
  const report = async (state: string) => console.log(`${state}: adds ${((await frameMs()) - alone).toFixed(2)} ms`)
  const inspector = inspectorOn(page)
  await start('')
  await report('Closed')
  await inspector.press('Inspect')
  await inspector.pick('Ada')
  await report('The list and one entity, while memory for past ticks is first taken')
  await page.evaluate('loop.pause(); loop.step(600); loop.resume()')
  await report('The list and one entity')
  await inspector.field('Filter entities').fill('Position.x>0')
  await inspector.field('Filter entities').blur()
  await report('The same, filtered by value')
  await inspector.tab('Systems')
  await report('Systems and charts')
  await inspector.tab('Time')
  await inspector.press('Stop keeping ticks')
  await inspector.tab('Entities')
  await report('Filtered by value, with no ticks kept')
} finally {
  await browser.close()
  await site.close()
}
