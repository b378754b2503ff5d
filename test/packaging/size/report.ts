import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { version } from 'esbuild'
import { table } from '../../../packages/benchmarks/src/report/table'
import { verdict } from '../../../packages/benchmarks/src/report/verdict'
import { install } from '../install'
import { BUNDLES, measure } from './bundles'

const kB = (bytes: number) => `${(bytes / 1000).toFixed(2)} kB`

async function sizes(project: string): Promise<string> {
  const rows = []
  const verdicts = []
  for (const bundle of BUNDLES) {
    const { minified, gzipped } = await measure(bundle, project)
    rows.push([bundle.name, kB(minified), kB(gzipped), bundle.limit ? kB(bundle.limit) : ''])
    const { name, target } = bundle
    if (target) verdicts.push(verdict(gzipped <= target, `${name}: ${kB(gzipped)} gzipped (at most ${kB(target)})`))
  }
  return [table(['Bundle', 'Minified', 'Gzipped', 'Limit'], rows), ...verdicts].join('\n\n')
}

/** From source, because the build no longer knows which folder its code came from. */
async function breakdown(repository: string): Promise<string> {
  const { minified, inputs } = await measure({ code: "export * from './src'" }, join(repository, 'packages/core'))
  const parts = new Map<string, number>()
  for (const [file, { bytesInOutput }] of Object.entries(inputs)) {
    const part = file.includes('node_modules') ? 'bitECS' : /^src\/[^/]+\//.exec(file)?.[0]
    if (part) parts.set(part, (parts.get(part) ?? 0) + bytesInOutput)
  }
  const rows = [...parts]
    .sort(([, a], [, b]) => b - a)
    .map(([part, bytes]) => [part, kB(bytes), `${Math.round((100 * bytes) / minified)}%`])
  return table(['Part of core', 'Minified', 'Share'], rows)
}

const { scratch, repository, project } = await install()
try {
  console.log(`esbuild ${version}, gzip level 9, Node ${process.versions.node}\n`)
  console.log(`${await sizes(project)}\n\n${await breakdown(repository)}`)
} finally {
  rmSync(scratch, { recursive: true })
}
