import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build, type Plugin } from 'esbuild'
import { entryPoints, root } from '../workspace'
import { falseClaims, findClaims, type Printed } from './claims'
import type { Sample } from './samples'

function siblingsOf({ siblings }: Sample): Plugin {
  return {
    name: 'siblings',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\.\/.*\.js$/ }, ({ path }) => {
        const sibling = siblings.find(({ file }) => `./${file}` === path.replace(/js$/, 'ts'))
        return sibling && { path, namespace: 'page', pluginData: sibling.code }
      })
      onLoad({ filter: /./, namespace: 'page' }, ({ pluginData }) => ({
        contents: pluginData,
        loader: 'ts',
        resolveDir: root,
      }))
    },
  }
}

/** Bundles a sample with the packages' source, into a folder of its own under `scratch`. */
export async function bundle(sample: Sample, scratch: string) {
  const folder = mkdtempSync(join(scratch, 'sample-'))
  const program = join(folder, 'sample.mjs')
  const log = join(folder, 'printed.json')
  const page = join(root, sample.page)
  await build({
    stdin: {
      contents: findClaims(sample.runnable).rewritten,
      loader: 'ts',
      sourcefile: page,
      resolveDir: dirname(page),
    },
    outfile: program,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'es2022',
    // Stack traces then give the page and its line.
    sourcemap: 'inline',
    sourcesContent: false,
    alias: Object.fromEntries(entryPoints.map(({ name, source }) => [name, source])),
    nodePaths: [join(root, 'packages/core/node_modules')],
    external: ['vitest'],
    plugins: [siblingsOf(sample)],
    banner: {
      js: `import { createRequire as __createRequire } from 'node:module'
        const require = __createRequire(import.meta.url), __printed = {}
        const logAt = (line) => (...values) => {
          (__printed[line] ??= []).push(require('node:util').format(...values))
          require('node:fs').writeFileSync(${JSON.stringify(log)}, JSON.stringify(__printed))
        }`,
    },
    logLevel: 'silent',
  })
  const printed = (): Printed => (existsSync(log) ? JSON.parse(readFileSync(log, 'utf8')) : {})
  return { folder, program, falseClaims: () => falseClaims(sample.page, sample.runnable, printed()) }
}

/** Runs a sample in a process of its own until it ends by itself, and returns what went wrong. */
export async function run(sample: Sample, scratch: string, timeoutMs = 30_000): Promise<string[]> {
  const { folder, program, falseClaims } = await bundle(sample, scratch)
  return new Promise((resolve) => {
    const options = { cwd: folder, timeout: timeoutMs, killSignal: 'SIGKILL' as const }
    execFile(process.execPath, ['--enable-source-maps', program], options, (error, _stdout, stderr) => {
      if (!error) resolve(falseClaims())
      else if (error.killed) resolve([`${sample.name}: this never ends. Stop its loop, or fence it "ts no-run".`])
      else resolve([`${sample.name}: exited with ${error.code ?? error.signal}.\n${stderr}`])
    })
  })
}
