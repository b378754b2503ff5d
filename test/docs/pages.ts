import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import MarkdownIt from 'markdown-it'
import { root } from '../workspace'

const markdown = new MarkdownIt({ html: true })

export type Page = ReturnType<typeof parsePage>

/** `path` is from the root of the checkout, with forward slashes. */
export function parsePage(path: string, text: string) {
  return { path, lines: text.split('\n'), tokens: markdown.parse(text, {}) }
}

export function readPage(path: string): Page {
  return parsePage(path, readFileSync(join(root, path), 'utf8'))
}

/** The READMEs and the manual. */
export function readPages(): Page[] {
  const readmes = ['packages', 'examples'].flatMap((parent) =>
    readdirSync(join(root, parent)).map((folder) => `${parent}/${folder}/README.md`),
  )
  const manual = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file.replaceAll(sep, '/')}`)
  return ['README.md', ...manual.sort(), ...readmes].filter((path) => existsSync(join(root, path))).map(readPage)
}
