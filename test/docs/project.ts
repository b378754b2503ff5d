import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { buildSync } from 'esbuild'
import { entryPoints, packageFolders, root } from '../workspace'

/**
 * Makes a folder like a user's project, for samples to be copied into. It has our packages, built once from source, and
 * every library that some part of the workspace depends on. The caller removes it.
 */
export function createProject(): string {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'escapement-docs-')))
  try {
    writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module' }))
    linkLibraries(join(project, 'node_modules'))
    buildPackages(join(project, 'node_modules/@escapement'))
    return project
  } catch (error) {
    rmSync(project, { recursive: true })
    throw error
  }
}

function linkLibraries(modules: string): void {
  const within = (parent: string) => readdirSync(join(root, parent)).map((folder) => join(root, parent, folder))
  const published = packageFolders.map((folder) => join(root, 'packages', folder))
  // The first to name a library decides its version, so a sample and our package share one copy.
  for (const folder of [...published, root, ...within('examples'), ...within('packages')]) {
    if (!existsSync(join(folder, 'package.json'))) continue
    const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      const link = join(modules, name)
      if (name.startsWith('@escapement/') || existsSync(link)) continue
      mkdirSync(dirname(link), { recursive: true })
      symlinkSync(realpathSync(join(folder, 'node_modules', name)), link, 'junction')
    }
  }
}

function buildPackages(scope: string): void {
  buildSync({
    entryPoints: entryPoints.map(({ name, source }) => ({ in: source, out: `${name.replace(/^.*?\//, '')}/index` })),
    outdir: scope,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    packages: 'external',
    alias: Object.fromEntries(entryPoints.map(({ name, source }) => [name, source])),
    platform: 'node',
    format: 'esm',
    target: 'es2022',
    jsx: 'automatic',
    logLevel: 'silent',
  })
  const exports = { '.': './index.mjs', './*': './*/index.mjs' }
  for (const folder of packageFolders) writeFileSync(join(scope, folder, 'package.json'), JSON.stringify({ exports }))
}
