import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { readPage } from '../../docs/pages'
import { findSamples } from '../../docs/samples'

export interface Bundle {
  name: string
  code: string
  external?: string[]
  /** The most gzipped bytes that the test allows. */
  limit?: number
  /** What we aim for. The report says whether it is met. */
  target?: number
}

const all = (...paths: string[]) => paths.map((path) => `export * from '@escapement/${path}'`).join('\n')

export const BUNDLES: Bundle[] = [
  {
    name: "The README's program",
    code: findSamples(readPage('README.md')).samples[0].code,
    target: 45_000,
    // The target is missed. This only catches growth.
    limit: 69_000,
  },
  {
    name: 'Loop and animation-frame driver',
    code: "export { animationFrameDriver, createLoop } from '@escapement/scheduler'",
    limit: 4000,
  },
  { name: 'Scheduler', code: all('scheduler') },
  { name: 'Scheduler with the Node driver', code: all('scheduler', 'scheduler/node') },
  { name: 'Core, with bitECS', code: all('core') },
  { name: 'Core, without bitECS', code: all('core'), external: ['bitecs'] },
  { name: 'Core and the replay tools, with bitECS', code: all('core', 'core/replay') },
  { name: 'Portable math', code: all('core/math'), limit: 4000 },
  {
    name: 'Net, without core and the scheduler',
    code: all('net'),
    external: ['@escapement/core', '@escapement/scheduler'],
  },
  { name: 'Actors, without core', code: all('actor-compat'), external: ['@escapement/core'] },
]

/** Bundles and minifies some code as a project in `resolveDir` would. Sizes are in bytes. */
export async function measure({ code, external }: Pick<Bundle, 'code' | 'external'>, resolveDir: string) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: code, loader: 'ts', resolveDir },
    absWorkingDir: resolveDir,
    external,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    metafile: true,
  })
  const { contents } = outputFiles[0]
  const [{ inputs }] = Object.values(metafile.outputs)
  return { minified: contents.length, gzipped: gzipSync(contents, { level: 9 }).length, inputs }
}
