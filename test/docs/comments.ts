import { relative, sep } from 'node:path'
import type ts from 'typescript'
import { root } from '../workspace'
import { parsePage } from './pages'
import { findSamples, type Sample } from './samples'

/** The source files of the packages that a program has reached. */
export function ownFiles(program: ts.Program): { path: string; text: string }[] {
  return program
    .getSourceFiles()
    .map(({ fileName, text }) => ({ path: relative(root, fileName).replaceAll(sep, '/'), text }))
    .filter(({ path }) => /^packages\/[^/]+\/src\//.test(path))
}

/** Finds the samples in the doc comments of a source file, and the examples that break the conventions. */
export function findExamples(path: string, source: string): { samples: Sample[]; faults: string[] } {
  const samples: Sample[] = []
  const faults: string[] = []
  for (const { line, text } of sectionsOf(source)) {
    const isExample = /^@example\b/.test(text)
    if (!isExample && !/```|~~~/.test(text)) continue
    // Blank lines keep each line at the number that it has in the file.
    const found = findSamples(parsePage(path, '\n'.repeat(line - 1) + text))
    samples.push(...found.samples)
    faults.push(...found.faults)
    if (isExample && found.faults.length === 0 && text.match(/^(```|~~~)tsx?\b/gm)?.length !== 1) {
      faults.push(`${path}:${line}: an @example has one ts block, which runs as copied.`)
    }
  }
  return { samples, faults }
}

/** Each doc comment's summary and block tags, as Markdown, with the line on which each starts. */
function sectionsOf(source: string): { line: number; text: string }[] {
  return [...source.matchAll(/^[ \t]*\/\*\*(.*?)\*\//gms)].flatMap((comment) => {
    let line = source.slice(0, comment.index).split('\n').length
    const markdown = comment[1].replace(/^[ \t]*\* ?/gm, '').replace(/^ /, '')
    return markdown.split(/(?<=^|\n| )(?=@example\b)|^(?=@[a-zA-Z]+\s)/m).map((text) => {
      const section = { line, text }
      line += text.split('\n').length - 1
      return section
    })
  })
}
