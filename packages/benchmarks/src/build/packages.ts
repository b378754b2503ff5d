import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'

const tsup = createRequire(import.meta.url).resolve('tsup/dist/cli-default.js')

/** Builds workspace packages as they are published, but for the type declarations, which take most of the time. */
export function buildPackages(names: Iterable<string>): void {
  for (const name of names) {
    execFileSync(process.execPath, [tsup, '--no-dts', '--no-clean'], {
      cwd: new URL(`../../../${name}`, import.meta.url),
      stdio: ['ignore', 'ignore', 'inherit'],
    })
  }
}
