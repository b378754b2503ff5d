import type { Page } from './pages'

/** One `ts` block, with the blocks that continue it. */
export interface Sample {
  page: string
  /** The page and the line of the first fence. */
  name: string
  /** The code, padded with blank lines so that every line has the number that it has in the page. */
  code: string
  /** `code` without its `no-run` blocks. */
  runnable: string
  runner: 'node' | 'vitest' | 'none'
  /** The file name in its fence, by which later samples of the page can import it. */
  file?: string
  /** The earlier samples of the page that have one. */
  siblings: Sample[]
}

const WORDS = ['no-run', 'vitest', 'continued']
const isFileName = (word: string) => /^[\w-]+\.ts$/.test(word)
/** Blocks that are not programs. Any other language is refused, so that no program escapes by its label. */
const NOT_PROGRAMS = ['', 'text', 'sh', 'bash', 'console', 'json', 'jsonc', 'yaml', 'html', 'css', 'diff', 'mermaid']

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
    if (fault || language !== 'ts') continue

    if (!words.includes('continued')) {
      const siblings = samples.filter(({ file }) => file)
      samples.push({
        page: page.path,
        name,
        code: '',
        runnable: '',
        runner: 'none',
        file: words.find(isFileName),
        siblings,
      })
    }
    const sample = samples[samples.length - 1]
    sample.code += '\n'.repeat(line + 1 - sample.code.split('\n').length) + content
    if (words.includes('no-run')) continue
    sample.runnable = sample.code
    sample.runner = words.includes('vitest') || sample.runner === 'vitest' ? 'vitest' : 'node'
  }
  return { samples, faults }
}

function fenceFault(language: string, words: string[], content: string): string | undefined {
  if (language !== 'ts' && !NOT_PROGRAMS.includes(language)) {
    return `a "${language}" block would not be checked. Fence a program as ts, and output as text.`
  }
  if (['', 'text'].includes(language) && /^import .* from ['"]/m.test(content)) {
    return 'this block is a program, and would not be checked. Fence it as ts.'
  }
  const unknown = words.find((word) => language !== 'ts' || !(WORDS.includes(word) || isFileName(word)))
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
