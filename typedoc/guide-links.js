import { posix } from 'node:path'
import { slug } from 'github-slugger'
import { Converter, ReflectionKind } from 'typedoc'
import { linksIn, pathOf, root, textOf, withoutCodeBlocks } from './pages.js'

/**
 * A TypeDoc plugin that links the reference to the guides. `@see docs/world.md#queries` in a comment becomes a link with
 * that section's title. An export without one takes the link of an export in its file, or else gets the guide that names
 * it most often, among those that its package's README links to. Errors get the page of errors.
 */
export function load(app) {
  // After the pages have their titles, and before TypeDoc merges `@see` tags into a list.
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => linkGuides(project, app.logger), 50)
}

function linkGuides(project, logger) {
  const pages = project.getReflectionsByKind(ReflectionKind.Document)
  const guides = new Map(pages.map((page) => [pathOf(page), page]))
  const linked = new Map()

  function link(reflection, target) {
    const [path, anchor] = target.split('#')
    if (!guides.has(path))
      return logger.error(`${reflection.getFriendlyFullName()} refers to ${path}, which is no guide.`)
    reflection.comment.summary.push(...paragraph(guides.get(path), anchor))
    linked.set(reflection.kindOf(ReflectionKind.SomeSignature) ? reflection.parent : reflection, target)
  }

  for (const reflection of Object.values(project.reflections)) {
    for (const tag of reflection.comment?.getTags('@see') ?? []) {
      const target = textOf(tag.content).trim()
      if (!/^docs\/\S+$/.test(target)) continue
      reflection.comment.blockTags = reflection.comment.blockTags.filter((other) => other !== tag)
      link(reflection, target)
    }
  }

  const fileOf = (reflection) => project.getSymbolIdFromReflection(reflection)?.fileName
  const explicit = new Map([...linked].reverse().map(([reflection, target]) => [fileOf(reflection), target]))
  for (const module of project.children) {
    const candidates = guidesOf(module, guides)
    for (const reflection of module.children.filter((child) => !linked.has(child))) {
      const target = /Error(Code)?$/.test(reflection.name)
        ? 'docs/errors.md'
        : (explicit.get(fileOf(reflection)) ?? pathOf(mostMentioning(candidates, reflection.name)))
      // An export with no comment gets no link, or it would pass as documented.
      const documented = [...(reflection.signatures ?? []), reflection].find(({ comment }) => comment?.summary.length)
      if (documented) link(documented, target)
    }
  }
}

function guidesOf(module, guides) {
  const name = module.name.split('/').slice(0, 2).join('/')
  const { readme = [] } = module.project.children.find((other) => other.name === name) ?? module
  const paths = linksIn(textOf(readme), name.replace('@escapement', 'packages'))
  const own = paths.filter((path) => posix.dirname(path) === 'docs' && guides.has(path))
  return own.length > 0 ? own.map((path) => guides.get(path)) : [...guides.values()]
}

function mostMentioning(guides, name) {
  const mentions = ({ content }) =>
    textOf(content)
      .split(/[^\w$]+/)
      .filter((word) => word === name).length
  return guides.reduce((best, guide) => (mentions(guide) > mentions(best) ? guide : best))
}

/** TypeDoc checks the anchor when it renders the link. */
function paragraph(guide, anchor) {
  const headings = [...withoutCodeBlocks(textOf(guide.content)).matchAll(/^#+ (.+)/gm)].map(([, text]) => text)
  const section = headings.find((text) => slug(text) === anchor)
  const path = pathOf(guide)
  const { target } = guide.project.files.registerAbsolute(posix.join(root, path))
  return [
    { kind: 'text', text: `\n\nGuide: [${guide.name}${section ? ` › ${section}` : ''}](` },
    { kind: 'relative-link', text: anchor ? `${path}#${anchor}` : path, target, targetAnchor: anchor },
    { kind: 'text', text: ')' },
  ]
}
