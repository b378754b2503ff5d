import { readFileSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import { Converter, DocumentReflection, MarkdownEvent } from 'typedoc'
import { pathOf, root } from './pages.js'

const MARK = '#only-in-the-repository'

/** Whether a page shows a source file. */
export const isSourcePage = (page) => page.frontmatter?.source === true

/**
 * A TypeDoc plugin that makes a page of each source file that a page links to, so that it can be read and copied. Links
 * to folders are shown as plain text: they are sound in the repository, but the site has no page for them. A link to
 * nothing still fails the build.
 */
export function load(app) {
  // After the Markdown pages are in order.
  app.converter.on(Converter.EVENT_END, ({ project }) => resolveLinks(project), -100)

  const marked = new RegExp(`<a href="${MARK}"[^>]*>(.*?)</a>`, 'gs')
  const unlink = (event) => {
    event.parsedText = event.parsedText.replace(marked, '$1')
  }
  // After the Markdown has become HTML.
  app.renderer.on(MarkdownEvent.PARSE, unlink, -100)
}

function resolveLinks(project) {
  const reflections = Object.values(project.reflections)
  const readmes = reflections.filter((page) => page.isDocument() && pathOf(page).endsWith('/README.md'))
  const folders = new Set()

  for (const page of reflections) {
    for (const link of page.content ?? page.readme ?? []) {
      const isLink = link.kind === 'relative-link' && link.target !== undefined
      const file = isLink && project.files.resolve(link.target, project)
      if (typeof file !== 'string') continue

      if (statSync(file).isDirectory()) {
        Object.assign(link, { kind: 'text', text: MARK })
        folders.add(file)
      } else if (/\.tsx?$/.test(file)) {
        const home = readmes.find((readme) => file.startsWith(`${folderOf(readme)}/`))
        addSourcePage(file, home ?? page, home ? posix.relative(folderOf(home), file) : posix.basename(file))
      }
    }
  }
  // Tells TypeDoc that there is nothing to copy.
  for (const folder of folders) project.files.registerReflectionPath(folder, project)
}

const folderOf = (page) => posix.join(root, posix.dirname(pathOf(page)))

function addSourcePage(file, parent, name) {
  const content = [
    { kind: 'text', text: `# ${posix.basename(file)}\n\nThe whole of \`${posix.relative(root, file)}\`.\n\n` },
    { kind: 'code', text: `\`\`\`\`${posix.extname(file).slice(1)}\n${readFileSync(file, 'utf8')}\`\`\`\`` },
  ]
  const page = new DocumentReflection(name, parent, content, { source: true })
  parent.project.registerReflection(page, undefined, file)
  parent.addChild(page)
}
