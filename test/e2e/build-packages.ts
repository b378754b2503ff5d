import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const tsup = fileURLToPath(new URL('../../node_modules/.bin/tsup', import.meta.url))

/** Vitest's global set-up. Types are left out because they are slow to build and nothing here reads them. */
export function setup(): void {
  for (const name of ['core', 'scheduler', 'actor-compat', 'inspector', 'parallel', 'net', 'react']) {
    const cwd = new URL(`../../packages/${name}`, import.meta.url)
    execFileSync(tsup, ['--no-dts', '--no-clean', '--silent'], { cwd, stdio: 'inherit' })
  }
}
