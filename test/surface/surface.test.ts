import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { entryPoints, packageFolders, root } from '../workspace'
import { describeSurface } from './surface'

const read = (path) => readFileSync(join(root, path), 'utf8')

describe('the public surface', () => {
  const { listing, anys } = describeSurface(entryPoints)

  test('is as listed', () => {
    const remedy = 'If the change is meant, run `pnpm surface` and commit test/surface/listing.txt'
    expect(listing, remedy).toBe(read('test/surface/listing.txt'))
  })

  test('has no any', () => {
    expect(anys).toEqual([])
  })

  test('covers every path that the packages export', () => {
    const paths = packageFolders.flatMap((folder) => {
      const { name, exports } = JSON.parse(read(`packages/${folder}/package.json`))
      return Object.keys(exports).flatMap((path) => (path === './package.json' ? [] : name + path.slice(1)))
    })
    expect(paths.sort()).toEqual(entryPoints.map(({ name }) => name).sort())
  })
})

describe('a made-up package', () => {
  const source = join(root, 'test/surface/made-up.ts')
  const code = `
    interface Options { deep: { list: any[] } }
    export function make(options: Options) { return [options.deep.list.length] }
    export const inferred = () => JSON.parse('')
    export type Indirect = ReturnType<typeof JSON.parse>
    export type Callback = Function
    export class Box { private secret: any; open(): unknown { return this.secret } }
    type Unused = any`
  const { listing, anys } = describeSurface([{ name: 'made-up', source }], new Map([[source, code]]))

  test('is listed with inferred types, members and the types that it mentions', () => {
    expect(listing).toContain('function make(options: Options): number[];')
    expect(listing).toContain('open(): unknown;')
    expect(listing).toMatch(/not exported\s+interface Options/)
    expect(listing).not.toContain('Unused')
  })

  test('has each kind of any found', () => {
    expect(anys.map((line) => /(\w+)(?::| =) /.exec(line.split('.ts: ')[1])?.[1]).sort()).toEqual([
      'Callback',
      'Indirect',
      'inferred',
      'list',
    ])
  })
})
