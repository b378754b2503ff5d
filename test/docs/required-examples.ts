import { relative, sep } from 'node:path'
import ts from 'typescript'
import { exportsOf, root } from '../workspace'

/** Something that users call, by the name that they would search for. */
export interface Callable {
  name: string
  declarations: ts.Declaration[]
}

/**
 * What must have an example: each export that can be called, and each method of a main interface. The main interfaces
 * are the exported classes, and the exported types that users are handed: what one of these calls returns, or what a
 * property of another main interface holds. Those that users only implement, such as options, are not among them.
 */
export function findCallables(program: ts.Program, sources: string[]): Callable[] {
  const checker = program.getTypeChecker()
  const exported = new Map(sources.flatMap((file) => [...exportsOf(program, file)].map(([name, it]) => [it, name])))
  const callables: Callable[] = []
  const seen = new Set<ts.Symbol>()

  function addCallable(name: string, symbol: ts.Symbol): void {
    callables.push({ name, declarations: symbol.declarations ?? [] })
    for (const signature of checker.getTypeOfSymbol(symbol).getCallSignatures()) handOut(signature.getReturnType())
  }

  function handOut(type: ts.Type): void {
    const symbol = type.aliasSymbol ?? type.symbol
    if (seen.has(symbol)) return
    if (exported.has(symbol)) addMembers(symbol)
    else if (type.isUnionOrIntersection()) type.types.forEach(handOut)
    else if (checker.isArrayType(type) || symbol?.name === 'Promise') {
      checker.getTypeArguments(type as ts.TypeReference).forEach(handOut)
    }
  }

  function addMembers(owner: ts.Symbol): void {
    seen.add(owner)
    for (const member of checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(owner))) {
      const declaration = member.valueDeclaration
      if (!declaration || !isPublic(declaration) || member.flags & ts.SymbolFlags.Optional) continue
      if (callables.some(({ declarations }) => declarations.includes(declaration))) continue
      if (isMethod(member, declaration)) addCallable(`${exported.get(owner)}.${member.name}`, member)
      else handOut(checker.getTypeOfSymbol(member))
    }
  }

  for (const [symbol, name] of exported) {
    if (symbol.flags & ts.SymbolFlags.Class) handOut(checker.getDeclaredTypeOfSymbol(symbol))
    else if (symbol.flags & ts.SymbolFlags.Value && checker.getTypeOfSymbol(symbol).getCallSignatures().length > 0) {
      addCallable(name, symbol)
    }
  }
  return callables
}

const isPublic = (node: ts.Declaration) =>
  !node.getSourceFile().fileName.includes('/node_modules/') &&
  !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !ts.getNameOfDeclaration(node)?.getText().startsWith('#')

/** A read-only property that holds a function, such as a system's `setup`, is data. */
const isMethod = (member: ts.Symbol, node: ts.Declaration) =>
  (member.flags & ts.SymbolFlags.Method) !== 0 ||
  (ts.isPropertySignature(node) && !node.modifiers && node.type !== undefined && ts.isFunctionTypeNode(node.type))

export function pathOf({ declarations }: Callable): string {
  return relative(root, declarations[0].getSourceFile().fileName).replaceAll(sep, '/')
}

/** Says so if no `@example` of a callable uses it. One example serves all of its overloads. */
export function missingExample(callable: Callable): string[] {
  const { name, declarations } = callable
  const word = name.slice(name.indexOf('.') + 1)
  const examples = declarations
    .flatMap((node) => ts.getJSDocCommentsAndTags(node))
    .flatMap((comment) => comment.getText().split('@example').slice(1))
  const uses = (example: string) => example.replace(/import\s[^']*'.*?'/g, '').split(/[^\w$]+/)
  if (examples.some((example) => word.startsWith('__@') || uses(example).includes(word))) return []

  const { line } = declarations[0].getSourceFile().getLineAndCharacterOfPosition(declarations[0].getStart())
  return [`${pathOf(callable)}:${line + 1}: ${name} has no @example that uses it.`]
}
