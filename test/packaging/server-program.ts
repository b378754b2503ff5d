import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { command } from './command'

/** What `play` in `consumer/game.ts` gives. */
export const GAME_RESULT = { x: 51, updates: 5, replayed: true, replayThrowsCoreError: true }
/** What `consumer/server.ts` prints. */
export const SERVER_RESULT = { ...GAME_RESULT, nodeThrowsSchedulerError: true }

/** Runs a project's `server.ts` as plain JavaScript, which loads the packages by `import` or by `require`. */
export async function runServer(project: string, loader: 'import' | 'require') {
  const outdir = join(project, loader)
  const entryPoints = ['server.ts', 'game.ts'].map((file) => join(project, file))
  await build({ entryPoints, outdir, platform: 'node', format: loader === 'import' ? 'esm' : 'cjs' })
  writeFileSync(join(outdir, 'package.json'), JSON.stringify({ type: loader === 'import' ? 'module' : 'commonjs' }))
  return JSON.parse(await command(outdir, process.execPath, 'server.js'))
}
