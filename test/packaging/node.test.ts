import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { entryPoints, root } from '../workspace'
import { command } from './command'
import { runServer, SERVER_RESULT } from './server-program'

const { project } = inject('installation')
const node = (cwd, ...args) => command(cwd, process.execPath, ...args)

test.each(['import', 'require'] as const)('a program runs with %s', async (loader) => {
  expect(await runServer(project, loader)).toEqual(SERVER_RESULT)
})

test.each(entryPoints)('$name has the same exports for import and require', async ({ name }) => {
  const script = `import('${name}').then((esm) => console.log(JSON.stringify([esm, require('${name}')].map(Object.keys))))`
  const [imported, required] = JSON.parse(await node(project, '--input-type=commonjs', '--eval', script))
  expect(imported).not.toEqual([])
  expect(required.sort()).toEqual(imported.sort())
})

test.each([
  { moduleResolution: 'nodenext', module: 'nodenext', type: 'module' },
  { moduleResolution: 'nodenext', module: 'nodenext', type: 'commonjs' },
  { moduleResolution: 'bundler', module: 'esnext', type: 'module' },
  { moduleResolution: 'node10', module: 'commonjs', type: 'commonjs' },
])('a program compiles and runs with $moduleResolution resolution, as $type', async ({ type, ...options }) => {
  const folder = join(project, `tsc-${options.moduleResolution}-${type}`)
  const files = ['server.ts', 'game.ts']
  for (const file of files) cpSync(join(project, file), join(folder, file))
  const strictly = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false, lib: ['es2022'], types: [] }
  const compilerOptions = { ...options, ...strictly, target: 'es2022' }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }))
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type }))

  await node(folder, join(root, 'node_modules/typescript/bin/tsc'))
  expect(JSON.parse(await node(folder, 'server.js'))).toEqual(SERVER_RESULT)
})
