import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { entryPoints } from '../workspace'
import { command } from './command'

// These tests edit the copy's working tree, which no other test reads.
const { repository } = inject('installation')
const buildSite = () => command(repository, 'pnpm', 'run', 'docs')

test('the site builds, with a page for each import path', async () => {
  await buildSite()
  const modules = join(repository, 'site/modules')
  const titles = readdirSync(modules).map((file) => /<title>(\S+)/.exec(readFileSync(join(modules, file), 'utf8'))?.[1])
  expect(titles.sort()).toEqual(entryPoints.map(({ name }) => name).sort())
})

test('a new guide needs only a row in the README', async ({ onTestFinished }) => {
  const [guide, readme] = [join(repository, 'docs/new.md'), join(repository, 'README.md')]
  const original = readFileSync(readme, 'utf8')
  onTestFinished(() => {
    rmSync(guide)
    writeFileSync(readme, original)
  })
  writeFileSync(guide, '# New\n')
  await expect(buildSite()).rejects.toThrow(/docs\/new\.md needs a row in README\.md/)

  writeFileSync(readme, original.replace(/^\| \[Getting started\].*/m, '$&\n| [New](docs/new.md) | |'))
  await buildSite()
  const before = readFileSync(join(repository, 'site/documents/Getting_started.html'), 'utf8')
  expect(before).toContain('<a rel="next" href="New.html">')
})

test.for([
  [
    'an undocumented export',
    'packages/core/src/replay/index.ts',
    'export function bare() {}',
    /bare .* not have any doc/,
  ],
  [
    'an undocumented member',
    'packages/actor-compat/src/index.ts',
    '/** Text. */\nexport interface Box { bare: number }',
    /Box\.bare .* not have any doc/,
  ],
  [
    'a type that is not exported',
    'packages/scheduler/src/node.ts',
    'interface Hidden {}\n/** Text. */\nexport type Shown = Hidden[]',
    /Hidden, in .* is used but not exported/,
  ],
  [
    'a broken link in a comment',
    'packages/core/src/index.ts',
    '/** See {@link gone}. */\nexport const linked = 1',
    /Failed to resolve link to "gone"/,
  ],
  [
    'a link from a comment to no guide',
    'packages/core/src/index.ts',
    '/**\n * Text.\n * @see docs/gone.md\n */\nexport const linked = 1',
    /linked refers to docs\/gone\.md, which is no guide/,
  ],
  [
    'a link from a comment to no section',
    'packages/core/src/index.ts',
    '/**\n * Text.\n * @see docs/world.md#gone\n */\nexport const linked = 1',
    /world\.md#gone.* anchor does not exist/,
  ],
  ['a link to no file', 'docs/loop.md', '[Gone](gone.md)', /gone\.md is not a file/],
  ['a link to no heading', 'README.md', '[Gone](docs/loop.md#gone)', /loop\.md#gone.* anchor does not exist/],
])('%s fails the build', async ([, file, addition, message], { onTestFinished }) => {
  const path = join(repository, file)
  const original = readFileSync(path)
  onTestFinished(() => writeFileSync(path, original))
  appendFileSync(path, `\n${addition}\n`)
  await expect(buildSite()).rejects.toThrow(message)
})
