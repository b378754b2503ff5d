import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildPackages } from './build/packages'
import { compileSuites } from './build/suites'

/** Each suite, with the workspace packages that it measures. */
const SUITES = new Map([
  ['timing', ['scheduler']],
  ['ecs', ['core']],
  ['natural', ['core']],
  ['fields', ['core']],
  ['horde', ['core']],
  ['spawning', ['core']],
  ['actors', ['core', 'actor-compat']],
  ['replay', ['core']],
  ['persist', ['core', 'persist']],
  ['growth', ['core']],
  ['parallel', ['core', 'parallel']],
  ['math', ['core']],
  ['kit', ['core', 'kit']],
  ['net', ['core', 'scheduler', 'net']],
  ['replication', ['core', 'scheduler', 'net']],
  ['react', ['core', 'scheduler', 'react']],
])

const [chosen, ...flags] = process.argv.slice(2)
if (chosen !== undefined && !SUITES.has(chosen)) {
  const asked = chosen === '--help'
  if (!asked) console.error(`There is no benchmark suite "${chosen}".`)
  console.error(`Usage: pnpm bench [${[...SUITES.keys()].join(' | ')}] [flags of that suite]`)
  process.exit(asked ? 0 : 2)
}

const suites = [...SUITES].filter(([name]) => chosen === undefined || name === chosen)
const output = fileURLToPath(new URL('../dist', import.meta.url))
buildPackages(new Set(suites.flatMap(([, packages]) => packages)))
compileSuites(fileURLToPath(new URL('.', import.meta.url)), output)

for (const [name] of suites) {
  const main = join(output, name, 'main.js')
  const { status } = spawnSync(process.execPath, ['--expose-gc', main, ...flags], { stdio: 'inherit' })
  if (status !== 0) process.exitCode = status ?? 1
}
