import type { RowPart } from '../component/component'
import type { Stores } from '../store/stores'
import type { Access, Filter, Term } from './terms'

interface Entry<Query> {
  query: Query | undefined
  /** By the next term's component and operator. */
  readonly next: (Entry<Query> | undefined)[]
}

const OPERATORS = ['read', 'not', 'optional', 'optionalRead']
/** A bare component, and each operator. */
const KINDS = OPERATORS.length + 1
const NO_KEY = 0x3fffffff

/** Finds a query by its terms as they are written, with no allocation, for code that asks for one again and again. */
export class QueryCache<Query> {
  private readonly root: Entry<Query> = { query: undefined, next: [] }

  constructor(private readonly stores: Stores) {}

  get(terms: readonly Term[]): Query | undefined {
    let entry: Entry<Query> | undefined = this.root
    for (let t = 0; t < terms.length && entry !== undefined; t++) {
      const key = this.keyOf(terms[t])
      entry = key < entry.next.length ? entry.next[key] : undefined
    }
    return entry?.query
  }

  /** It keeps a query only if each term is about one component, and no two are about the same. */
  set(terms: readonly Term[], query: Query): void {
    const keys = terms.map((term) => this.keyOf(term))
    if (keys.includes(NO_KEY) || new Set(keys.map((key) => Math.floor(key / KINDS))).size < keys.length) return
    let entry = this.root
    for (const key of keys) entry = entry.next[key] ??= { query: undefined, next: [] }
    entry.query = query
  }

  private keyOf(term: Term): number {
    if (typeof term !== 'function') return this.keyOfWrapped(term as Filter | Access | undefined)
    const { layout } = term as Partial<RowPart>
    return layout === undefined ? NO_KEY : this.stores.ofLayout(layout).membership.id * KINDS
  }

  private keyOfWrapped(term: Filter | Access | undefined): number {
    const kind = OPERATORS.indexOf(term?.operator as string) + 1
    if (kind === 0 || term?.components.length !== 1 || typeof term.components[0] !== 'function') return NO_KEY
    const key = this.keyOf(term.components[0])
    return key === NO_KEY ? key : key + kind
  }
}
