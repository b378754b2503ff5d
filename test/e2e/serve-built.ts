import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, preview } from 'vite'

/** Builds a page with Vite, minified as for release, and serves it on a free loopback port. */
export async function serveBuilt(root: string, headers: Record<string, string> = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'escapement-e2e-'))
  const config = { root, logLevel: 'warn', build: { outDir, emptyOutDir: true, target: 'es2022' } } as const
  await build(config)
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, headers } })
  return {
    url: server.resolvedUrls?.local[0] as string,
    async close() {
      await server.close()
      rmSync(outDir, { recursive: true })
    },
  }
}
