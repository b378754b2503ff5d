import { posix } from 'node:path'
import { Converter, normalizePath } from 'typedoc'

const root = posix.dirname(normalizePath(import.meta.dirname))

/** The order of reading. Pages that are not named here stand at the star. */
const ORDER = [
  ...['getting-started', 'world', 'systems', 'loop', 'testing', 'actors', '*', 'bitecs', 'determinism'],
  ...['save-format', 'errors', 'benchmarks', 'architecture'],
]

/** A TypeDoc plugin that titles, nests and orders the Markdown pages, so that they need no front matter. */
export function load(app) {
  // Before TypeDoc sorts the pages into groups.
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => arrange(project), 100)

  app.converter.on(Converter.EVENT_END, ({ project }) => {
    const rank = (page) => {
      const name = posix.basename(pathOf(project, page), '.md')
      return ORDER.indexOf(ORDER.includes(name) ? name : '*')
    }
    project.groups.find(({ title }) => title === 'Guides').children.sort((a, b) => rank(a) - rank(b))
  })
}

const pathOf = (project, page) => posix.relative(root, project.files.getReflectionPath(page))

function arrange(project) {
  const pages = new Map(project.documents.map((page) => [pathOf(project, page), page]))
  for (const [path, page] of pages) {
    const folder = posix.dirname(path)
    const module = project.children.find(({ name }) => name === folder.replace('packages/', '@escapement/'))
    // The pages in docs/x/ belong under docs/x.md, and so does the README of the private package x.
    const parent = pages.get(`${folder.replace('packages/', 'docs/')}.md`)

    if (module) {
      module.readme = withoutTitle(page.content)
      project.removeReflection(page)
      project.files.registerReflectionPath(posix.join(root, path), module)
    } else {
      page.name = titleOf(page.content) ?? page.name
      if (parent) move(page, parent)
      else page.frontmatter.group = folder.startsWith('examples/') ? 'Examples' : 'Guides'
    }
    // A link to a folder shows its README, as it does in a repository browser.
    if (path.endsWith('/README.md')) project.files.registerReflectionPath(posix.join(root, folder), module ?? page)
    else if (parent) project.files.registerReflectionPath(posix.join(root, folder), parent)
  }
}

function titleOf(content) {
  const text = content.map((part) => part.text).join('')
  return /^# (.+)/.exec(text)?.[1].replaceAll('`', '')
}

/** A module's page has its name as a title already. */
function withoutTitle([first, ...rest]) {
  return [{ ...first, text: first.text.replace(/^# .+\n/, '') }, ...rest]
}

function move(page, parent) {
  page.parent.removeChild(page)
  page.parent = parent
  parent.addChild(page)
}
