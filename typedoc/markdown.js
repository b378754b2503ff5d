/** Extends TypeDoc's Markdown parser. */
export function extendMarkdown(parser) {
  keepCodeInContents(parser)
  captionBlocks(parser)
}

/** TypeDoc makes a heading's anchor and its line in the contents from text tokens alone, and would drop its code. */
function keepCodeInContents(parser) {
  parser.core.ruler.push('code_in_headings', ({ tokens, Token }) => {
    const headings = tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open')
    for (const token of headings.flatMap(({ children }) => children)) {
      if (token.type !== 'code_inline') continue
      token.children = [Object.assign(new Token('text', '', 0), { content: token.content })]
    }
  })
}

/** Shows what the words after a fence's language mean for someone who copies the block. */
function captionBlocks(parser) {
  const render = parser.renderer.rules.fence
  parser.renderer.rules.fence = (tokens, index, ...rest) => {
    const words = tokens[index].info.trim().split(/\s+/).slice(1)
    const caption = words.includes('continued')
      ? 'Continues the block above: copy that one first'
      : words.find((word) => /\.tsx?$/.test(word))
    const block = render(tokens, index, ...rest)
    if (!caption) return block
    return `<figure class="code"><figcaption>${parser.utils.escapeHtml(caption)}</figcaption>${block}</figure>\n`
  }
}
