import { bestTime } from '../measure/best-time'
import { bitecsMover, checkMover, createPattern, simdMover } from './movers'
import { timeC } from './native'

const ROUNDS = 10

export interface SimdCase {
  /** The share of slots that do not match. */
  holes: number
  /** The bytes of the WebAssembly module. */
  kernel: number[]
  /** The paths of the compiled C programs. */
  programs: string[]
}

/** The kernel is the flock example's, compiled in the same way. */
export async function compileKernel(): Promise<number[]> {
  const { compileMove } = await import(new URL('../../../../examples/flock/compile-move.js', import.meta.url).href)
  return [...(await compileMove())]
}

/** The best time of a pass for bitECS, for the kernel, and then for each C program. They take turns. */
export function timeSimd({ holes, kernel, programs }: SimdCase): number[] {
  const module = new WebAssembly.Module(new Uint8Array(kernel))
  const pattern = createPattern(holes)
  const movers = { bitECS: bitecsMover(pattern), SIMD: simdMover(pattern, module) }
  const best = new Array<number>(2 + programs.length).fill(Number.POSITIVE_INFINITY)
  for (let round = 0; round < ROUNDS; round++) {
    const budget = { warmUpMs: round === 0 ? 200 : 5, measureMs: 50 }
    const times = [
      ...Object.values(movers).map(({ move }) => bestTime(move, budget).bestMs),
      ...programs.map((program) => timeC(program, pattern)),
    ]
    for (let i = 0; i < best.length; i++) best[i] = Math.min(best[i], times[i])
  }
  for (const [name, mover] of Object.entries(movers)) checkMover(name, mover, pattern)
  return best
}
