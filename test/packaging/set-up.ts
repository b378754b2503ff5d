import { rmSync } from 'node:fs'
import type { TestProject } from 'vitest/node'
import { type Installation, install } from './install'

declare module 'vitest' {
  interface ProvidedContext {
    installation: Installation
  }
}

export default async function setUp(project: TestProject) {
  const installation = await install()
  project.provide('installation', installation)
  return () => rmSync(installation.scratch, { recursive: true })
}
