import type { RecordTerm } from '../query/queries'
import { loopSource } from './loop-source'
import { plainLoops } from './plain-loops'
import type { LoopMaker } from './visit'

/** Far more places than call `each` in a program, and a bound for one that keeps reloading its systems. */
const MAX_KEPT = 1024

const kept = new Map<string, LoopMaker>()
let serial = 0
let forbidden = false

/** What decides the source of the loops for some records. */
function shapeOf(records: readonly RecordTerm[]): string {
  return JSON.stringify(
    records.map(({ store: { layout }, readOnly, optional }) => [
      readOnly,
      optional,
      layout.names,
      layout.types.map(({ name }) => name),
    ]),
  )
}

/**
 * The loops for one place in the user's code, shared by all worlds. V8 inlines a callback only into a loop that has
 * seen no other, so two systems with the same terms must not share theirs.
 */
export function generatedLoops(records: readonly RecordTerm[], site: string): LoopMaker {
  const key = shapeOf(records) + site
  let loops = kept.get(key)
  if (loops) return loops
  loops = compile(records)
  if (kept.size === MAX_KEPT) kept.delete(kept.keys().next().value as string)
  kept.set(key, loops)
  return loops
}

function compile(records: readonly RecordTerm[]): LoopMaker {
  if (forbidden) return plainLoops
  // The serial keeps V8 from finding equal source in its cache, and sharing what it has learnt about that.
  const source = `${loopSource(records)} // ${serial++}`
  try {
    return new Function('names', source)(records.flatMap(({ store }) => store.layout.names))
  } catch (error) {
    if (error instanceof SyntaxError) throw error
    // A Content-Security-Policy reports each attempt, so there is only one.
    forbidden = true
    return plainLoops
  }
}
