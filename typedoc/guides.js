import { posix } from 'node:path'
import { Application, Converter } from 'typedoc'
import { linksIn, pathOf, root, textOf } from './pages.js'

/**
 * A TypeDoc plugin that titles, nests and orders the Markdown pages, so that they need no front matter. Pages follow the
 * order of the tables in the README, or in the page that they belong under.
 */
export function load(app) {
  const unlisted = []

  // Before TypeDoc sorts the pages into groups.
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => arrange(project), 100)

  app.converter.on(Converter.EVENT_END, ({ project }) => {
    const sort = (pages, markdown, index) => {
      const rank = ranking(markdown, posix.dirname(index))
      for (const page of pages) {
        if (rank(page) < 0) unlisted.push(`${pathOf(page)} needs a row in ${index}, which gives it its place.`)
        if (page.children) sort(page.children, textOf(page.content), pathOf(page))
      }
      pages.sort((a, b) => rank(a) - rank(b))
    }
    for (const { children } of project.groups) {
      if (children[0].isDocument()) sort(children, textOf(project.readme), 'README.md')
    }
  })

  app.on(Application.EVENT_VALIDATE_PROJECT, () => {
    for (const message of unlisted.splice(0)) app.logger.validationWarning(message)
  })
}

/** Ranks pages by the last table row that links to them, since the contents come last. Other links follow those. */
function ranking(markdown, folder) {
  const rows = linksIn(markdown.match(/^\|.*/gm)?.join('\n') ?? '', folder)
  const others = linksIn(markdown, folder).filter((path) => !rows.includes(path))
  const order = [...rows, ...new Set(others)]
  return (page) => order.lastIndexOf(pathOf(page))
}

function arrange(project) {
  const pages = new Map(project.documents.map((page) => [pathOf(page), page]))
  for (const [path, page] of pages) {
    const folder = posix.dirname(path)
    const module = project.children.find(({ name }) => name === folder.replace('packages/', '@escapement/'))
    // The pages in docs/x/ belong under docs/x.md, and so does the README of the private package x.
    const parent = pages.get(`${folder.replace('packages/', 'docs/')}.md`)

    if (module) {
      // A module's page has its name as a title already.
      module.readme = retitled(page.content, '')
      project.removeReflection(page)
      project.files.registerReflectionPath(posix.join(root, path), module)
    } else {
      if (folder.startsWith('packages/')) {
        page.content = retitled(page.content, `# The ${posix.basename(folder)} package\n`)
      }
      page.name = /^# (.+)/.exec(textOf(page.content))?.[1].replaceAll('`', '') ?? page.name
      if (parent) move(page, parent)
      else page.frontmatter.group = folder.startsWith('examples/') ? 'Examples' : 'Guides'
    }
    // A link to a folder shows its README, as it does in a repository browser.
    if (path.endsWith('/README.md')) project.files.registerReflectionPath(posix.join(root, folder), module ?? page)
    else if (parent) project.files.registerReflectionPath(posix.join(root, folder), parent)
  }
}

function retitled([first, ...rest], title) {
  return [{ ...first, text: first.text.replace(/^# .+\n/, title) }, ...rest]
}

function move(page, parent) {
  page.parent.removeChild(page)
  page.parent = parent
  parent.addChild(page)
}
