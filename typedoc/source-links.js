import { statSync } from 'node:fs'
import { Converter, MarkdownEvent } from 'typedoc'

const MARK = '#only-in-the-repository'

/**
 * A TypeDoc plugin that shows links to folders and source files as plain text. They are sound in the repository, but the
 * site has no page for them. A link to nothing still fails the build.
 */
export function load(app) {
  app.converter.on(Converter.EVENT_END, ({ project }) => {
    const pages = Object.values(project.reflections).map((reflection) => reflection.content ?? reflection.readme ?? [])
    const links = pages.flat().filter(({ kind, target }) => kind === 'relative-link' && target !== undefined)
    const sourceLinks = links.filter(({ target }) => isSource(project.files.resolve(target, project)))
    for (const link of sourceLinks) {
      // Tells TypeDoc that there is nothing to copy.
      project.files.registerReflectionPath(project.files.resolvePath(link.target), project)
      Object.assign(link, { kind: 'text', text: MARK })
    }
  })

  const marked = new RegExp(`<a href="${MARK}"[^>]*>(.*?)</a>`, 'gs')
  const unlink = (event) => {
    event.parsedText = event.parsedText.replace(marked, '$1')
  }
  // After the Markdown has become HTML.
  app.renderer.on(MarkdownEvent.PARSE, unlink, -100)
}

const isSource = (target) => typeof target === 'string' && (target.endsWith('.ts') || statSync(target).isDirectory())
