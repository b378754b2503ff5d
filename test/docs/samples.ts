import type { Page } from './pages'

/** One `ts` or `tsx` block, with the blocks that continue it. */
export interface Sample {
  page: string
  /** The page and the line of the first fence. */
  name: string
  /** The code, padded with blank lines so that every line has the number that it has in the page. */
  code: string
  /** `code` without its `no-run` blocks. */
  runnable: string
  language: 'ts' | 'tsx'
  runner: 'node' | 'vitest' | 'none'
  /** The file name in its fence, by which later samples of the page can import it. */
  file?: string
  /** The earlier samples of the page that have one. */
  siblings: Sample[]
}

/** What fits the site's column at 1,280 pixels. */
const LINE_LIMIT = 76
const WORDS = ['no-run', 'vitest', 'continued']
const isFileName = (word: string) => /^[\w.-]+\.tsx?$/.test(word)
const isProgram = (language: string) => language === 'ts' || language === 'tsx'
/** What a program prints cannot be wrapped, so these have no line limit. */
const OUTPUT = ['', 'text', 'console']
/** Blocks that are not programs. Any other language is refused, so that no program escapes by its label. */
const NOT_PROGRAMS = [...OUTPUT, 'sh', 'bash', 'json', 'jsonc', 'yaml', 'html', 'css', 'diff', 'mermaid']

/** Finds the samples in a page, and the fences that break the conventions. */
export function findSamples(page: Page): { samples: Sample[]; faults: string[] } {
  const samples: Sample[] = []
  const faults: string[] = []

  for (const { type, info, content, map } of page.tokens) {
    if ((type !== 'fence' && type !== 'code_block') || !map) continue
    const line = map[0] + 1
    const name = `${page.path}:${line}`
    const [language, ...words] = info.trim().split(/\s+/)
    const fault = fenceFault(language, words, content) ?? sequenceFault(words, samples.at(-1))
    if (fault) faults.push(`${name}: ${fault}`)
    if (!OUTPUT.includes(language)) faults.push(...longLines(page.path, line + 1, content))
    if (fault || !isProgram(language)) continue

    if (!words.includes('continued')) {
      const siblings = samples.filter(({ file }) => file)
      samples.push({
        page: page.path,
        name,
        code: '',
        runnable: '',
        language: 'ts',
        runner: 'none',
        file: words.find(isFileName),
        siblings,
      })
    }
    const sample = samples[samples.length - 1]
    if (language === 'tsx') sample.language = language
    sample.code += '\n'.repeat(line + 1 - sample.code.split('\n').length) + content
    if (words.includes('no-run')) continue
    sample.runnable = sample.code
    sample.runner = words.includes('vitest') || sample.runner === 'vitest' ? 'vitest' : 'node'
  }
  return { samples, faults }
}

function longLines(path: string, firstLine: number, content: string): string[] {
  return content.split('\n').flatMap(({ length }, index) => {
    if (length <= LINE_LIMIT) return []
    return `${path}:${firstLine + index}: this line has ${length} characters, and the page has room for ${LINE_LIMIT}.`
  })
}

function fenceFault(language: string, words: string[], content: string): string | undefined {
  if (!isProgram(language) && !NOT_PROGRAMS.includes(language)) {
    return `a "${language}" block would not be checked. Fence a program as ts, and output as text.`
  }
  if (['', 'text'].includes(language) && /^import .* from ['"]/m.test(content)) {
    return 'this block is a program, and would not be checked. Fence it as ts.'
  }
  const unknown = words.find((word) => !isProgram(language) || !(WORDS.includes(word) || isFileName(word)))
  return unknown && `"${unknown}" is not a fence word. A ts block can have ${WORDS.join(', ')} and a file name.`
}

function sequenceFault(words: string[], previous: Sample | undefined): string | undefined {
  if (!words.includes('continued')) return undefined
  if (!previous) return 'this block is "continued", but no ts block comes before it.'
  if (previous.runnable !== previous.code && !words.includes('no-run')) {
    return 'this block continues one that is not run. Fence it "ts continued no-run".'
  }
  return undefined
}
