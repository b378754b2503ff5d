import { dirname, join } from 'node:path'
import ts from 'typescript'
import tsconfig from '../../tsconfig.json' with { type: 'json' }
import { createProgram, root } from '../workspace'
import type { Sample } from './samples'

/** Puts all the samples in one program, and returns a function that gives the type errors of one of them. */
export function typeChecker(samples: Sample[]): (sample: Sample) => string[] {
  // Each sample is a file beside its page, so it can import whatever that folder can.
  const fileOf = (sample: Sample) =>
    join(root, sample.file ? join(dirname(sample.page), sample.file) : `${sample.name.replace(':', '.')}.ts`)
  const unsaved = new Map(samples.map((sample) => [fileOf(sample), sample.code]))
  const options = {
    moduleDetection: ts.ModuleDetectionKind.Force,
    // A sample may name a thing only to show it.
    noUnusedLocals: false,
    noUnusedParameters: false,
    paths: { ...tsconfig.compilerOptions.paths, bitecs: ['./packages/core/node_modules/bitecs'] },
  }
  const program = createProgram([...unsaved.keys()], options, unsaved)

  return (sample) => {
    const file = program.getSourceFile(fileOf(sample))
    if (!file) throw new Error(`${sample.name} is not among the samples.`)
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => {
      const { line } = file.getLineAndCharacterOfPosition(error.start ?? 0)
      return `${sample.page}:${line + 1}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`
    })
  }
}
