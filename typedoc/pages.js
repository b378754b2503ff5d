import { posix } from 'node:path'
import { normalizePath } from 'typedoc'

/** The root of the checkout, with forward slashes as TypeDoc writes paths. */
export const root = posix.dirname(normalizePath(import.meta.dirname))

/** The file that a page was made from, from the root. */
export const pathOf = (page) => posix.relative(root, page.project.files.getReflectionPath(page))

/** The Markdown of a page or comment. */
export const textOf = (parts) => parts.map((part) => part.text).join('')

export const withoutCodeBlocks = (markdown) => markdown.replace(/^ *(```|~~~).*?^ *\1/gms, '')

/** The files that some Markdown in `folder` links to, in order and from the root. */
export function linksIn(markdown, folder) {
  return [...markdown.matchAll(/\]\(([^)#]+)[^)]*\)/g)].map(([, target]) => posix.join(folder, target))
}
