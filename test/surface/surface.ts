import { join, relative } from 'node:path'
import ts from 'typescript'
import { createProgram, exportsOf, root } from '../workspace'

/** The declaration files that the compiler would write for some sources, in which every inferred type is spelled out. */
function declarationsOf(sources: string[], unsaved?: Map<string, string>): ts.Program {
  const options = { types: [], lib: ['lib.es2022.d.ts'] }
  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, removeComments: true }
  const written = new Map<string, string>()
  const { diagnostics } = createProgram(sources, { ...options, ...emit }, unsaved).emit(undefined, (file, text) =>
    written.set(join(file), text),
  )
  if (diagnostics.length > 0) throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'))
  // An import prefers a source file to its declaration file, so the declarations stand in under the sources' names.
  const standIns = new Map([...written].map(([file, text]) => [file.replace(/\.d\.ts$/, '.ts'), text]))
  return createProgram(sources, options, standIns)
}

/**
 * Describes what entry points export. `listing` has each export's whole declaration, and then those of the project's
 * other types that the exports mention. `anys` has each line of these in which a type is `any`.
 */
export function describeSurface(entries: { name: string; source: string }[], unsaved?: Map<string, string>) {
  const program = declarationsOf(
    entries.map(({ source }) => source),
    unsaved,
  )
  const checker = program.getTypeChecker()
  const exported = entries.map(({ source }) => exportsOf(program, source))
  const seen = new Set(exported.flatMap((symbols) => [...symbols.values()]))
  const unexported: [string, ts.Symbol][] = []
  const anys = new Set<string>()

  function inspect(node: ts.Node): void {
    if (ts.isTypeNode(node) && !ts.isIdentifier(node) && isAny(node)) anys.add(lineOf(node))
    if (ts.isIdentifier(node)) {
      let symbol = checker.getSymbolAtLocation(node)
      if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol)
      if (symbol && !seen.has(symbol) && symbol.declarations?.some(isOurs)) {
        seen.add(symbol)
        unexported.push([symbol.name, symbol])
        symbol.declarations.forEach(inspect)
      }
    }
    node.forEachChild(inspect)
  }

  function isAny(node: ts.TypeNode): boolean {
    // These two are parts of a type, and the checker has no type for them.
    if (ts.isTemplateLiteralTypeSpan(node) || ts.isExpressionWithTypeArguments(node)) return false
    const type = checker.getTypeFromTypeNode(node)
    return (type.flags & ts.TypeFlags.Any) !== 0 || type.symbol?.name === 'Function'
  }

  for (const symbol of [...seen]) symbol.declarations?.forEach(inspect)

  const sections = entries.map(({ name }, index) => section(name, [...exported[index]]))
  if (unexported.length > 0) sections.push(section('Mentioned above, and not exported', unexported))
  return { listing: sections.join('\n'), anys: [...anys] }
}

const statementOf = (node: ts.Node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node)

function isOurs(declaration: ts.Declaration): boolean {
  const { parent } = statementOf(declaration)
  return parent !== undefined && ts.isSourceFile(parent) && !parent.fileName.includes('/node_modules/')
}

function lineOf(node: ts.Node): string {
  const file = node.getSourceFile()
  const { line } = file.getLineAndCharacterOfPosition(node.getStart())
  return `${relative(root, file.fileName)}: ${file.text.split('\n')[line].trim()}`
}

function section(title: string, symbols: [string, ts.Symbol][]): string {
  const declarations = symbols
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, symbol]) => {
      const text = (symbol.declarations ?? []).map((declaration) => textOf(statementOf(declaration))).join('\n')
      return name === symbol.name ? text : `// Exported as ${name}\n${text}`
    })
  return `## ${title}\n\n${declarations.join('\n\n')}\n`
}

/** Leaves out what tells only where a declaration lives, so that moving a file changes nothing. */
function textOf(statement: ts.Node): string {
  return statement
    .getText()
    .replace(/^(export )?(declare )?/, '')
    .replace(/import\(["']\.[^)]*\)\./g, '')
    .replaceAll('\r', '')
}
