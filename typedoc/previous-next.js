import { JSX } from 'typedoc'
import { isSourcePage } from './source-links.js'

const h = JSX.createElement

/** A TypeDoc plugin that ends each guide with links to its neighbours in the sidebar. */
export function load(app) {
  app.renderer.hooks.on('content.end', (context) => {
    const { model, project } = context.page
    const guides = project.groups.flatMap(({ children }) => children.flatMap(withSubpages))
    const stops = [
      { name: 'Home', url: context.relativeURL('index.html') },
      ...guides.map((page) => ({ name: page.name, url: context.urlTo(page) })),
      { name: 'API reference', url: context.relativeURL('modules.html') },
    ]
    if (context.page.url === 'index.html') return links(undefined, stops[1])
    if (!model.isDocument()) return h(JSX.Fragment, null)

    // A source file is a side trip from the page that it belongs to.
    const at = guides.indexOf(isSourcePage(model) ? model.parent : model) + 1
    return links(stops[isSourcePage(model) ? at : Math.max(0, at - 1)], stops[at + 1])
  })
}

function withSubpages(page) {
  return page.isDocument() && !isSourcePage(page) ? [page, ...(page.children ?? []).flatMap(withSubpages)] : []
}

function links(previous, next) {
  const link = (rel, label, stop) => stop && h('a', { rel, href: stop.url }, h('small', null, label), ' ', stop.name)
  return h('nav', { class: 'previous-next' }, link('prev', 'Previous', previous), link('next', 'Next', next))
}
