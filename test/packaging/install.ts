import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from '../workspace'
import { command } from './command'

export interface Installation {
  /** A folder outside the checkout, which holds the two below. */
  scratch: string
  /** A git repository of the working tree, uncommitted changes included, with the tarballs in `tarballs/`. */
  repository: string
  /** A project that has installed the tarballs with npm. */
  project: string
}

/** Packs and installs the packages as a user would. It builds in a copy, and leaves the checkout alone. */
export async function install(): Promise<Installation> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'escapement-packages-')))
  try {
    const repository = join(scratch, 'escapement')
    await copyWorkingTree(repository)
    await command(repository, 'pnpm', 'tarballs')
    const tarballs = readdirSync(join(repository, 'tarballs')).map((file) => join(repository, 'tarballs', file))
    const project = createProject(join(scratch, 'from-tarballs'))
    await command(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...tarballs)
    return { scratch, repository, project }
  } catch (error) {
    rmSync(scratch, { recursive: true })
    throw error
  }
}

/** Makes a project that has the programs of `consumer/` and no dependencies yet. */
export function createProject(folder: string): string {
  cpSync(new URL('consumer', import.meta.url), folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  return folder
}

async function copyWorkingTree(folder: string): Promise<void> {
  mkdirSync(folder)
  const files = await command(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file))
  }
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false']
  await command(folder, 'git', 'init')
  await command(folder, 'git', 'add', '.')
  await command(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy')
}
