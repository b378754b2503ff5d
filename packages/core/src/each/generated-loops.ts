import type { Layout } from '../component/layout'
import type { RecordTerm } from '../query/queries'
import { loopSource, recordSource } from './loop-source'
import { plainLoops } from './plain-loops'
import type { LoopMaker } from './visit'

/** Far more places than call `each` in a program, and a bound for one that keeps reloading its systems. */
const MAX_KEPT = 1024

const kept = new Map<string, unknown>()
let serial = 0
let forbidden = false

/**
 * The loops for one place in the user's code, shared by all worlds. V8 inlines a callback only into a loop that has
 * seen no other, so two systems with the same terms must not share theirs.
 */
export function generatedLoops(records: readonly RecordTerm[], withEntity: boolean, site: string): LoopMaker {
  if (forbidden) return plainLoops
  const layouts = records.map(({ store }) => store.layout)
  const shape = records.map(({ readOnly, optional }, r) => [readOnly, optional, shapeOf(layouts[r])])
  try {
    return once(JSON.stringify([shape, withEntity, site]), () =>
      compile(
        loopSource(records, withEntity),
        layouts.flatMap(({ names }) => names),
        layouts.map(recordClass),
      ),
    )
  } catch (error) {
    if (error instanceof SyntaxError) throw error
    // A Content-Security-Policy reports each attempt, so there is only one.
    forbidden = true
    return plainLoops
  }
}

/** Records of one shape have one class in every loop, so a function that many systems share sees just that one. */
function recordClass(layout: Layout): unknown {
  return once(shapeOf(layout), () => compile(recordSource(layout.names.length), layout.names))
}

function shapeOf({ names, types }: Layout): string {
  return names.map((name, i) => `${name}\0${types[i].name}\0`).join('')
}

function once<T>(key: string, make: () => T): T {
  const value = (kept.get(key) as T | undefined) ?? make()
  kept.set(key, value)
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value as string)
  return value
}

function compile<T>(source: string, names: readonly string[], classes?: unknown[]): T {
  // The serial keeps V8 from finding equal source in its cache, and sharing what it has learnt about that.
  return new Function('names', 'classes', `${source} // ${serial++}`)(names, classes)
}
