import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import tsconfig from './tsconfig.json' with { type: 'json' }

// Package names resolve to source, as they do for the type checker, so tests need no build.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)),
}))

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{packages,examples,test}/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/dist/**', 'test/e2e/**', 'test/packaging/**'],
    execArgv: ['--expose-gc'],
    // No test measures speed, so this only has to catch a hang.
    testTimeout: 60_000,
  },
})
