import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import type { Pattern } from './movers'

const SOURCE = fileURLToPath(new URL('../../src/parallel/move.c', import.meta.url))

/** Compiles move.c, and gives the program's path. Gives nothing on a machine with no C compiler. */
export function compileC(name: string, flags: string[]): string | undefined {
  const program = fileURLToPath(new URL(name, import.meta.url))
  try {
    execFileSync(process.env.CC ?? 'cc', [...flags, '-o', program, SOURCE], { stdio: 'inherit' })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
  return program
}

export function timeC(program: string, pattern: Pattern): number {
  return Number(execFileSync(program, { input: Uint8Array.from(pattern, Number), encoding: 'utf8' }))
}
