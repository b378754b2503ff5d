import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { preview } from 'vite'
import { root } from '../workspace'

/** Builds the docs site into a folder of its own, and serves it on a free loopback port. */
export async function serveSite() {
  const outDir = mkdtempSync(join(tmpdir(), 'escapement-site-'))
  const remove = () => rmSync(outDir, { recursive: true, force: true })
  try {
    const typedoc = join(root, 'node_modules/.bin/typedoc')
    execFileSync(typedoc, ['--out', outDir, '--logLevel', 'Warn'], { cwd: root, stdio: 'inherit' })
    const server = await preview({
      configFile: false,
      appType: 'mpa',
      logLevel: 'warn',
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0 },
    })
    const files = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
    return {
      url: server.resolvedUrls?.local[0] as string,
      /** The path of every page. */
      pages: files.filter((file) => file.endsWith('.html')).map((file) => file.replaceAll(sep, '/')),
      close: () => server.close().then(remove),
    }
  } catch (error) {
    remove()
    throw error
  }
}
