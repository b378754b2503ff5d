import { IndexEvent, ReflectionKind } from 'typedoc'
import { textOf, withoutCodeBlocks } from './pages.js'
import { isSourcePage } from './source-links.js'

/**
 * A TypeDoc plugin that lets the search find `World.query`. The page's script matches any part of an indexed word. So
 * dotted names are kept to two fields that weigh too little to disturb a search for `world`, and are all that a search
 * with a dot can match: first the member, and then the pages that mention it.
 */
export function load(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, ({ searchResults, searchFields, searchFieldWeights }) => {
    Object.assign(searchFieldWeights, {
      name: 1e5,
      headings: 5e4,
      comment: 1e4,
      document: 1e4,
      member: 1e3,
      mentions: 1,
    })

    searchResults.forEach((reflection, index) => {
      const prose = proseOf(reflection)
      const member = reflection.kindOf(ReflectionKind.SomeMember) ? memberName(reflection) : ''
      searchFields[index] = {
        [reflection.isDocument() ? 'document' : 'comment']: wordsOf(prose),
        headings: wordsOf(prose.match(/^#+ .*/gm)?.join(' ') ?? ''),
        // The index trims punctuation from the ends of a word, and the underscore protects the brackets from that.
        member: member && `${member}()_`,
        mentions: [...new Set(prose.match(/\w+(\.\w+)+/g))].join(' '),
      }
      // `World.add` also matches `World.addSystem`, and the shorter name is the exact one. Every member stays
      // below 1, so that `system` finds the function before `Desync.system`.
      if (member) reflection.relevanceBoost = 0.2 + 2 / member.length
    })
  })
}

const memberName = ({ parent, name }) => `${parent.name}.${name}`
const wordsOf = (text) => text.replace(/[^\p{L}\p{N}_]+/gu, ' ')

/** Examples are left out, or `createWorld` would match everything. */
function proseOf(reflection) {
  if (isSourcePage(reflection)) return ''
  const comments = [reflection, ...(reflection.signatures ?? [])].flatMap(({ comment }) => comment?.summary ?? [])
  const markdown = withoutCodeBlocks(textOf(reflection.content ?? comments))
  return markdown.replace(/^Guide: .*/gm, '').replace(/\]\(.*?\)/g, '')
}
