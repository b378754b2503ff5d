import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { Worker } from 'node:worker_threads'
import { transform } from 'esbuild'
import { root } from '../workspace'
import { falseClaims, findClaims, type Printed } from './claims'
import type { Sample } from './samples'

async function toJavaScript({ page, language }: Sample, code: string, banner = ''): Promise<string> {
  const result = await transform(code, {
    loader: language,
    format: 'esm',
    target: 'es2022',
    jsx: 'automatic',
    banner,
    // Stack traces then give the page and its line.
    sourcefile: join(root, page),
    sourcemap: 'inline',
    sourcesContent: false,
  })
  return result.code
}

/** Writes a sample and the files that it can import as JavaScript, into a folder of its own in the project. */
export async function compile(sample: Sample, project: string) {
  const folder = mkdtempSync(join(project, 'sample-'))
  const program = join(folder, 'the-sample.js')
  const log = join(folder, 'printed.json')
  const logAt = `import { format as __format } from 'node:util'
    import { writeFileSync as __write } from 'node:fs'
    const __printed = {}
    const logAt = (line) => (...values) => {
      (__printed[line] ??= []).push(__format(...values))
      __write(${JSON.stringify(log)}, JSON.stringify(__printed))
    };`
  for (const sibling of sample.siblings) {
    const file = join(folder, (sibling.file as string).replace(/tsx?$/, 'js'))
    writeFileSync(file, await toJavaScript(sibling, sibling.code))
  }
  writeFileSync(program, await toJavaScript(sample, findClaims(sample.runnable, sample.language).rewritten, logAt))

  const printed = (): Printed => (existsSync(log) ? JSON.parse(readFileSync(log, 'utf8')) : {})
  return { program, falseClaims: () => falseClaims(sample, printed()) }
}

/**
 * Runs a sample until it ends by itself, and returns what went wrong. A worker gives it globals, modules and an event
 * loop of its own, for a fraction of the cost of a process.
 */
export async function run(sample: Sample, project: string, timeoutMs = 30_000): Promise<string[]> {
  const { program, falseClaims } = await compile(sample, project)
  const worker = new Worker(program, { execArgv: ['--enable-source-maps'], stdout: true, stderr: true })
  worker.stdout.resume()
  worker.stderr.resume()

  let fault: string | undefined
  const timer = setTimeout(() => {
    fault = 'this never ends. Stop its loop, or fence it "ts no-run".'
    worker.terminate()
  }, timeoutMs)
  worker.on('error', (error) => {
    fault = `threw ${inspect(error)}`
  })
  const code = await new Promise((resolve) => worker.on('exit', resolve))
  clearTimeout(timer)
  if (code !== 0) fault ??= `exited with ${code}.`
  return fault ? [`${sample.name}: ${fault}`] : falseClaims()
}
