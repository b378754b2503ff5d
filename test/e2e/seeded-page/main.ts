import * as actors from '../../../packages/actor-compat/dist/index.js'
import * as core from '../../../packages/core/dist/index.js'
import * as scheduler from '../../../packages/scheduler/dist/index.js'
import { seededRun } from './seeded-run'
import { useEach } from './use-each'
import { useTools } from './use-tools'

// Keeps the bundler from shaking out what this page does not call, so that every module is loaded.
Object.assign(globalThis, { actors, core, scheduler })

// These run from buttons because code that a test evaluates is exempt from the page's policy.
const actions: Record<string, () => unknown> = {
  frames: () => seededRun(scheduler.animationFrameDriver()),
  timeouts: () => seededRun(scheduler.timeoutDriver()),
  tools: useTools,
  plain: () => useEach(false),
  generated: () => useEach(true),
  compile: () => new Function('return 6 * 7')(),
}

const output = document.querySelector('output') as HTMLOutputElement
for (const [id, action] of Object.entries(actions)) {
  document.getElementById(id)?.addEventListener('click', async () => {
    output.value = ''
    try {
      output.value = JSON.stringify(await action())
    } catch (error) {
      output.value = JSON.stringify({ threw: String(error) })
    }
  })
}
