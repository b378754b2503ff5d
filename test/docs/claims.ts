import ts from 'typescript'
import type { Sample } from './samples'

/** What a `// =>` comment says that the `console.log` before it prints. */
export interface Claim {
  line: number
  text: string
}

/** What was printed, by the line of the claim. */
export type Printed = Record<number, string[]>

/**
 * Finds the claims in a sample, and rewrites each claimed `console.log` as `logAt(line)`. A claim stands at the end of
 * the call, or on the lines just below it. `strays` are the lines of claims that follow no call.
 */
export function findClaims(code: string, language: string): { claims: Claim[]; strays: number[]; rewritten: string } {
  const file = ts.createSourceFile(`sample.${language}`, code, ts.ScriptTarget.Latest, true)
  const lines = code.split('\n')
  const unclaimed = new Map<number, string>()
  lines.forEach((text, index) => {
    const match = /\/\/ ?=>(.*)/.exec(text)
    if (match) unclaimed.set(index + 1, match[1])
  })

  const claims: Claim[] = []
  let rewritten = ''
  let copied = 0
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === 'console.log') {
      const line = file.getLineAndCharacterOfPosition(node.end).line + 1
      const parts = []
      for (let at = line; at === line || /^\s*\/\/ ?=>/.test(lines[at - 1] ?? ''); at++) {
        if (unclaimed.has(at)) parts.push(unclaimed.get(at))
        unclaimed.delete(at)
      }
      if (parts.length > 0) {
        claims.push({ line, text: parts.join(' ') })
        rewritten += `${code.slice(copied, node.getStart())}logAt(${line})`
        copied = node.expression.end
      }
    }
    node.forEachChild(visit)
  }
  visit(file)
  return { claims, strays: [...unclaimed.keys()], rewritten: rewritten + code.slice(copied) }
}

/** Compares a sample's claims with all that their lines printed. Line breaks count as spaces. */
export function falseClaims({ page, runnable, language }: Sample, printed: Printed): string[] {
  const squeeze = (text: string) => text.trim().replace(/\s+/g, ' ')
  const { claims, strays } = findClaims(runnable, language)
  return [
    ...strays.map((line) => `${page}:${line}: "// =>" follows no console.log, so nothing checks it.`),
    ...claims.flatMap(({ line, text }) => {
      if (!printed[line]) return `${page}:${line}: this line never ran.`
      const actual = squeeze(printed[line].join(' '))
      return actual === squeeze(text) ? [] : `${page}:${line}: printed "${actual}", not "${squeeze(text)}".`
    }),
  ]
}
