import type { Journal } from '../context/journal'
import type { Phase } from '../context/phase'
import type { Scope } from '../context/scope'
import type { Entities } from '../entity/entities'
import { checkFunction } from '../errors/arguments'
import { fail } from '../errors/core-error'
import { checkSynchronous } from '../errors/synchronous'
import type { Structure } from '../mutation/structure'
import type { Values } from '../mutation/values'
import type { Matches } from '../query/matches'
import type { RecordTerm } from '../query/queries'
import { lowestBit } from '../slots/ranges'
import { generatedLoops } from './loop-source'
import { plainLoops } from './plain-loops'
import { type EachCallback, type Loop, type Loops, Visit } from './visit'

/** Each record has a bit in a small integer. */
const MAX_RECORDS = 30
/** A loop is called for this many entities at a time, so that V8 compiles it whole and not in the middle of a run. */
const BATCH = 2048
/** The same for scattered matches, in numbers of `Matches.words`: 128 words. */
const SCATTERED_BATCH = 256
/** A bound for a program that keeps reloading code outside its systems. */
const MAX_SITES = 64
/** How many systems get loops of their own for one callback. */
const MAX_OWNERS = 8
/** An arrow function with no rest parameter and no defaults, so that its `length` tells how many arguments it can see. */
const PLAIN_ARROW = /^\(?[\w$\s,{}:]*\)?\s*=>/

export interface EachParts {
  readonly generateCode: boolean
  readonly phase: Phase
  readonly journal: Journal
  readonly entities: Entities
  readonly values: Values
  readonly structure: Structure
}

/** One place in the user's code that calls `each`. A callback is usually a new closure every time, so its text stands for it. */
interface Site {
  readonly source: string
  readonly visit: Visit
  readonly loops: Loops
}

/** `each` for one query: picks the loops, and feeds them ranges or words. */
export class Each {
  /** A system's go when it does. */
  private readonly sitesOf = new WeakMap<Scope, Site[]>()
  private readonly sitesOutside: Site[] = []
  /** By a callback's text, the systems that have their own loops for it. */
  private readonly owners = new Map<string, Set<string>>()

  constructor(
    private readonly matches: Matches,
    private readonly records: readonly RecordTerm[],
    private readonly parts: EachParts,
  ) {
    if (records.length > MAX_RECORDS)
      fail('invalid-argument', `each gives at most ${MAX_RECORDS} records. Split the query.`)
  }

  run(callback: EachCallback): void {
    const { matches } = this
    const site = this.siteOf(callback)
    this.parts.entities.space.memory?.checkAll()
    const { count } = matches
    if (count === 0) return
    const { visit } = site
    visit.begin(this.parts.journal.undo !== undefined, this.parts.phase.drawing !== undefined)
    try {
      const { first, range, scattered } = visit.undoable ? plainLoops(visit) : site.loops
      const inRanges = matches.hasLongRanges
      const loop = inRanges ? range : scattered
      const list = inRanges ? matches.ranges() : matches.words()
      // Node 20 can leave a loop for good in code that it compiled in mid-run, at under half the speed, since a call that
      // enters that code never counts as work. Empty calls do count, and so get the loop compiled whole.
      for (let calls = count >> 8; calls > 0; calls--) loop(callback, 0, 0, list)
      const slot = inRanges ? list[0] : (list[0] << 5) + lowestBit(list[1])
      visit.runBatch(first, callback, slot, slot + 1)
      if (!inRanges) inBatches(visit, loop, callback, 2, list.length, SCATTERED_BATCH, list)
      else
        for (let r = 0; r < list.length; r += 2)
          inBatches(visit, loop, callback, r === 0 ? slot + 1 : list[r], list[r + 1], BATCH)
    } finally {
      visit.end()
    }
  }

  private siteOf(callback: EachCallback): Site {
    checkFunction('The callback of each', callback)
    const { running } = this.parts.phase
    const sites = running ? (this.sitesOf.get(running) ?? []) : this.sitesOutside
    const source = Function.prototype.toString.call(callback)
    for (let i = 0; i < sites.length; i++) {
      const site = sites[i]
      // A callback may start the same loop again.
      if (site.source === source && !site.visit.active && !site.visit.outdated) return site
    }
    checkSynchronous('The callback of each', callback)
    const { generateCode, entities, values, structure } = this.parts
    // What a callback cannot see is not made.
    const seen = PLAIN_ARROW.test(source) ? callback.length : Number.POSITIVE_INFINITY
    const records = this.records.slice(0, seen)
    // Two records of one entity's component would overwrite each other.
    const writable = records.slice(0, callback.length).flatMap(({ store, readOnly }) => (readOnly ? [] : store.name))
    const repeated = writable.find((name, i) => writable.indexOf(name) < i)
    if (repeated) fail('invalid-argument', `The query has ${repeated} twice. For pairs of entities, use a nested each.`)
    const visit = new Visit(records, this.matches.selection, entities, values, structure)
    const makeLoops =
      (generateCode && generatedLoops(records, seen > records.length, this.ownerOf(source), source)) || plainLoops
    if (running) this.sitesOf.set(running, sites)
    else if (sites.length === MAX_SITES) sites.shift()
    sites.push({ source, visit, loops: makeLoops(visit) })
    return sites[sites.length - 1]
  }

  /** Many systems with one callback come from one function. With loops of their own, none would run enough to be optimised. */
  private ownerOf(source: string): string {
    const name = this.parts.phase.running?.name ?? ''
    const owners = this.owners.get(source) ?? new Set()
    if (this.owners.size === MAX_SITES) this.owners.clear()
    this.owners.set(source, owners.size < MAX_OWNERS ? owners.add(name) : owners)
    return owners.has(name) ? name : 'many systems'
  }
}

function inBatches(
  visit: Visit,
  loop: Loop,
  callback: EachCallback,
  start: number,
  end: number,
  size: number,
  words?: Int32Array,
): void {
  for (let at = start; at < end; at += size) visit.runBatch(loop, callback, at, Math.min(at + size, end), words)
}
