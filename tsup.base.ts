import type { Options } from 'tsup'

/** How every published package is built. */
export function packageBuild(entry: Record<string, string>): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    dts: true,
    clean: true,
    // Subpaths share chunks with the main entry, so a package has one error class and not a copy for each entry.
    splitting: true,
  }
}
