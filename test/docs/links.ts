import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import Slugger from 'github-slugger'
import { root } from '../workspace'
import { type Page, readPage } from './pages'

/** The relative links and images of a page that lead nowhere. Links to other sites are not followed. */
export function brokenLinks(page: Page): string[] {
  return linksOf(page).flatMap(({ target, line }) => {
    if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(target)) return []
    const [file, anchor] = target.split('#').map(decodeURIComponent)
    const path = file ? posix.join(posix.dirname(page.path), file) : page.path
    const where = `${page.path}:${line}: the link to ${target}`
    if (file.startsWith('/') || path.startsWith('../')) return `${where} is not a relative path within the project.`
    if (file && !existsSync(join(root, path))) return `${where} leads to no file.`
    if (!anchor || !path.endsWith('.md')) return []
    return anchorsOf(file ? readPage(path) : page).includes(anchor) ? [] : `${where} leads to no heading.`
  })
}

function linksOf({ tokens, lines }: Page): { target: string; line: number }[] {
  let start = 0
  return tokens.flatMap((block) => {
    start = block.map?.[0] ?? start
    const targets = [block, ...(block.children ?? [])].flatMap((token) =>
      token.type.startsWith('html_')
        ? [...token.content.matchAll(/\b(?:href|src|srcset)="([^"]*)"/g)].map((match) => match[1])
        : (token.attrGet('href') ?? token.attrGet('src') ?? []),
    )
    // Tokens know only the line on which their paragraph starts.
    const paragraph = lines.slice(start, block.map?.[1] ?? start + 1)
    const offsetOf = (target: string) => paragraph.findIndex((text) => text.includes(target))
    return targets.map((target) => ({ target, line: start + 1 + Math.max(0, offsetOf(target)) }))
  })
}

function anchorsOf({ tokens }: Page): string[] {
  const slugger = new Slugger()
  return tokens
    .filter((_, index) => tokens[index - 1]?.type === 'heading_open')
    .map(({ children }) => (children ?? []).filter(({ type }) => type === 'text' || type === 'code_inline'))
    .map((words) => slugger.slug(words.map(({ content }) => content).join('')))
}
