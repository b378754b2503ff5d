import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { extendMarkdown } from '../../typedoc/markdown.js'

const captionOf = (info) =>
  /<figcaption>(.*)<\/figcaption>/.exec(new MarkdownIt().use(extendMarkdown).render(`~~~${info}\na\n~~~`))?.[1]

test('on the site, a block that cannot be copied alone says so', () => {
  expect(captionOf('ts continued')).toMatch(/^Continues the block above/)
  expect(captionOf('tsx continued no-run')).toMatch(/^Continues the block above/)
  expect(captionOf('ts no-run')).toBeUndefined()
})
