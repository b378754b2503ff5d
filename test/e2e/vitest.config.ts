import { defineConfig } from 'vitest/config'

// There are no aliases here: these tests run the built packages, as the examples do.
export default defineConfig({
  test: {
    dir: import.meta.dirname,
    include: ['*.test.ts'],
    globalSetup: `${import.meta.dirname}/build-packages.ts`,
    // One browser at a time is all that a small machine has room for.
    fileParallelism: false,
    // Tests wait on conditions and never measure speed, so these only have to catch a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
})
