import type ts from 'typescript'
import { entryPoints, exportsOf } from '../workspace'
import type { Page } from './pages'

/** The members of the `…ErrorCode` unions that a package exports. */
export function declaredCodes(program: ts.Program, folder: string): string[] {
  const checker = program.getTypeChecker()
  const codes = entryPoints
    .filter((entry) => entry.folder === folder)
    .flatMap(({ source }) => [...exportsOf(program, source)])
    .filter(([name]) => name.endsWith('ErrorCode'))
    .map(([, symbol]) => checker.getDeclaredTypeOfSymbol(symbol))
    .flatMap((type) => (type.isUnion() ? type.types : [type]))
    .map((type) => (type.isStringLiteral() ? type.value : checker.typeToString(type)))
  return [...new Set(codes)].sort()
}

/** The first cell of each table row under the heading that names a package, and under that heading's subheadings. */
export function listedCodes({ tokens }: Page, folder: string): string[] {
  const namesPackage = new RegExp(`\\b${folder}\\b`, 'i')
  const codes: string[] = []
  let section: string | undefined
  tokens.forEach(({ type, tag }, index) => {
    if (type === 'heading_open' && (section === undefined || tag <= section)) {
      section = namesPackage.test(tokens[index + 1].content) ? tag : undefined
    }
    if (section && type === 'td_open' && tokens[index - 1].type === 'tr_open') {
      const cell = tokens[index + 1]
      codes.push(cell.children?.find((token) => token.type === 'code_inline')?.content ?? `"${cell.content}"`)
    }
  })
  return codes.sort()
}
