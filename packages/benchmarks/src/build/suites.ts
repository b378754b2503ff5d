import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { transformSync } from 'esbuild'

const RELATIVE_IMPORT = /(from |import |import\()"(\.\.?\/[^"]+)"/g

/** Node wants the extension that the source leaves out. */
function withExtensions(code: string, folder: string): string {
  return code.replace(RELATIVE_IMPORT, (whole, keyword, path) =>
    existsSync(join(folder, `${path}.ts`)) ? `${keyword}"${path}.js"` : whole,
  )
}

/**
 * Strips the types from every file under `source`, and does nothing else. A loader that wraps functions, or a bundler
 * that turns `const` into `var`, would change what V8 makes of the code being measured.
 */
export function compileSuites(source: string, output: string): void {
  for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.ts') || /\.(test|d)\.ts$/.test(file)) continue
    const from = join(source, file)
    const to = join(output, file.replace(/\.ts$/, '.js'))
    const { code } = transformSync(readFileSync(from, 'utf8'), { loader: 'ts', target: 'node20', sourcefile: from })
    mkdirSync(dirname(to), { recursive: true })
    writeFileSync(to, withExtensions(code, dirname(from)))
  }
}
