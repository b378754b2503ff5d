import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject, test } from 'vitest'
import { packageFolders } from '../workspace'
import { command } from './command'
import { createProject } from './install'
import { runServer, SERVER_RESULT } from './server-program'

const { scratch, repository } = inject('installation')

test('pnpm installs the packages from a git URL, and a program runs', async () => {
  const project = createProject(join(scratch, 'from-git'))
  const commit = (await command(repository, 'git', 'rev-parse', 'HEAD')).trim()
  const urlOf = (folder) => `git+${pathToFileURL(repository)}#${commit}&path:/packages/${folder}`

  // pnpm builds a package from git only if the project allows that very commit.
  const allowed = packageFolders.map((folder) => `  - "@escapement/${folder}@${urlOf(folder)}"\n`)
  writeFileSync(join(project, 'pnpm-workspace.yaml'), `onlyBuiltDependencies:\n${allowed.join('')}`)
  await command(project, 'pnpm', 'add', ...packageFolders.map(urlOf))

  expect(await runServer(project, 'import')).toEqual(SERVER_RESULT)
  expect(await runServer(project, 'require')).toEqual(SERVER_RESULT)
})
