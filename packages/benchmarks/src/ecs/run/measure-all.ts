import { runInChild } from '../../measure/child'
import { CASES, type CaseName } from '../cases/index'
import { CONTENDERS, type ContenderName, contendersOf, IDIOMS } from '../contenders/index'
import { type Options, RACES } from '../options'
import { type Figures, type Growth, NEEDLE_SIZES, type Results, SCALING_SIZES } from '../results'
import type { Entry } from './entry'
import type { Footprint } from './footprint'
import { type Effort, race } from './race'

/** Garbage is counted over a great many ticks, so these worlds are small. */
const GARBAGE_CASES = ['packed', 'dense', 'worlds', 'holes'] as const
const GARBAGE_SIZE = 40
const LARGE_GARBAGE_SIZE = 2000

/** These hold the same data as their library's first entry. */
const OTHER_IDIOMS: readonly ContenderName[] = ['plain', 'bits', 'bulk', 'koota-each', 'miniplex-of']

const footprint = (entry: Entry) => runInChild<Footprint>(new URL('./footprint.js', import.meta.url), entry)
const garbage = (entry: Entry) => runInChild<number>(new URL('./garbage.js', import.meta.url), entry)

function entriesFor(contenders: ContenderName[], name: CaseName, size = CASES[name].size): Entry[] {
  return contenders.map((contender) => ({ contender, case: name, size }))
}

/** The lowest figure of each library. */
function byLibrary(entries: Entry[], values: (number | undefined)[]): Figures {
  const figures: Figures = {}
  for (const [index, value] of values.entries()) {
    const { library } = CONTENDERS[entries[index].contender]
    if (value !== undefined) figures[library] = Math.min(value, figures[library] ?? value)
  }
  return figures
}

/** Both sizes run in one race, so that they too see the same machine. */
async function tickGrowth(idioms: ContenderName[], name: CaseName, sizes: readonly number[], effort: Effort) {
  const entries = sizes.flatMap((size) => entriesFor(idioms, name, size))
  const times = (await race(entries, effort)) as number[]
  return idioms.map(
    (idiom, i): Growth => ({ label: `tick, ${idiom}`, unit: 'ms', small: times[i], large: times[idioms.length + i] }),
  )
}

function footprintGrowth(contender: ContenderName, { passes }: Effort): Growth[] {
  const samples = Array.from({ length: passes }, () =>
    SCALING_SIZES.map((size) => footprint({ contender, case: 'dense', size })),
  )
  const least = (field: keyof Footprint) => ({
    small: Math.min(...samples.map(([small]) => small[field])),
    large: Math.min(...samples.map(([, large]) => large[field])),
  })
  return [
    { label: 'spawning them all', unit: 'ms', ...least('buildMs') },
    { label: 'memory', unit: 'bytes', ...least('bytes') },
  ]
}

export async function measureAll(options: Options, onStart: (name: string) => void): Promise<Results> {
  const results: Results = {
    tickMs: {},
    bytesPerEntity: {},
    garbagePerTick: {},
    garbagePerEntity: {},
    needle: [],
    scaling: [],
  }
  const contenders = contendersOf(options.libraries)
  const idioms = IDIOMS.filter((idiom) => options.libraries.includes(idiom))
  const begin = (name: Options['cases'][number]) => {
    if (options.cases.includes(name)) onStart(name)
    return options.cases.includes(name)
  }

  for (const name of RACES) {
    if (!begin(name)) continue
    const entries = entriesFor(contenders, name)
    results.tickMs[name] = byLibrary(entries, await race(entries, options))
  }
  if (begin('memory')) {
    const entries = entriesFor(
      contenders.filter((name) => !OTHER_IDIOMS.includes(name)),
      'dense',
    )
    const bytes = entries.map((entry) => footprint(entry).bytes / entry.size)
    results.bytesPerEntity = byLibrary(entries, bytes)
  }
  if (idioms.length === 0) return results

  if (begin('garbage')) {
    for (const name of GARBAGE_CASES) {
      const entries = entriesFor(idioms, name, GARBAGE_SIZE)
      results.garbagePerTick[name] = byLibrary(entries, entries.map(garbage))
    }
    const large = entriesFor(idioms, 'dense', LARGE_GARBAGE_SIZE)
    results.garbagePerEntity = byLibrary(
      large,
      large.map((entry) => garbage(entry) / entry.size),
    )
  }
  if (begin('needle')) results.needle = await tickGrowth(idioms, 'needle', NEEDLE_SIZES, options)
  if (begin('scaling')) {
    const ticks = await tickGrowth(idioms, 'dense', SCALING_SIZES, options)
    results.scaling = [...ticks, ...footprintGrowth(idioms[0], options)]
  }
  return results
}
