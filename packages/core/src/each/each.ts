import type { Journal } from '../context/journal'
import type { Phase } from '../context/phase'
import type { Entities } from '../entity/entities'
import { checkFunction } from '../errors/arguments'
import { fail } from '../errors/core-error'
import { checkSynchronous } from '../errors/synchronous'
import type { Insertion } from '../mutation/insertion'
import type { Structure } from '../mutation/structure'
import type { Matches } from '../query/matches'
import type { RecordTerm } from '../query/queries'
import { generatedLoops, shapeOf } from './generated-loops'
import { plainLoops } from './plain-loops'
import { type EachCallback, type Loop, type Loops, Visit } from './visit'

/** Each record has a bit in a small integer. */
const MAX_RECORDS = 30
/** A loop is called for this many entities at a time, so that V8 compiles it whole and not in the middle of a run. */
const BATCH = 2048
/** Ranges save reading a list of slots, but each costs a call. */
const MIN_MEAN_RANGE = 64

export interface EachParts {
  readonly generateCode: boolean
  readonly phase: Phase
  readonly journal: Journal
  readonly entities: Entities
  readonly insertion: Insertion
  readonly structure: Structure
}

/** `each` for one query: picks the loops, and feeds them ranges or slots. */
export class Each {
  private readonly shape: string
  /** Absent while it is in use, since a callback may loop over the same query. */
  private idle: Visit | undefined = undefined
  private last: { callback: EachCallback; source: string; system: string; loops: Loops } | undefined = undefined

  constructor(
    private readonly matches: Matches,
    private readonly records: readonly RecordTerm[],
    private readonly parts: EachParts,
  ) {
    if (records.length > MAX_RECORDS)
      fail('invalid-argument', `each gives at most ${MAX_RECORDS} records. Split the query.`)
    this.shape = shapeOf(records)
  }

  run(callback: EachCallback): void {
    const { matches, records } = this
    const { entities, insertion, structure } = this.parts
    const loops = this.loopsFor(callback)
    entities.space.memory?.checkAll()
    const { count } = matches
    if (count === 0) return
    const visit = this.idle ?? new Visit(records, matches.selection, entities, insertion, structure)
    this.idle = undefined
    visit.begin()
    try {
      if (matches.rangeCount * MIN_MEAN_RANGE <= count) {
        const ranges = matches.ranges()
        loops.first(visit, callback, ranges[0], ranges[0] + 1, undefined)
        for (let r = 0; r < ranges.length; r += 2) {
          inBatches(loops.rest, visit, callback, r === 0 ? ranges[0] + 1 : ranges[r], ranges[r + 1], undefined)
        }
      } else {
        const slots = matches.slots()
        loops.first(visit, callback, 0, 1, slots)
        inBatches(loops.rest, visit, callback, 1, count, slots)
      }
    } finally {
      visit.end()
      this.idle = visit
    }
  }

  private loopsFor(callback: EachCallback): Loops {
    const { generateCode, phase, journal } = this.parts
    const system = phase.running?.name ?? ''
    let { last } = this
    if (last?.callback !== callback || last.system !== system) {
      checkFunction('The callback of each', callback)
      // A callback is usually a new closure on every tick, so its place in the code is known by its text.
      const source = Function.prototype.toString.call(callback)
      if (last?.source !== source || last.system !== system) {
        checkSynchronous('The callback of each', callback)
        const loops = generateCode ? generatedLoops(this.records, `${this.shape}${system}\0${source}`) : plainLoops
        last = this.last = { callback, source, system, loops }
      }
    }
    // In a hook, each write must be noted so that it can be undone.
    return journal.undo === undefined ? last.loops : plainLoops
  }
}

function inBatches(
  loop: Loop,
  visit: Visit,
  callback: EachCallback,
  start: number,
  end: number,
  list: readonly number[] | undefined,
): void {
  for (let at = start; at < end; at += BATCH) loop(visit, callback, at, Math.min(at + BATCH, end), list)
}
