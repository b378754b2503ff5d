import type { RowPart } from '../component/component'
import type { Stores } from '../store/stores'
import { type Access, type Filter, isWrapped, type Term } from './terms'

type Wrapped = Filter | Access

interface Entry<Query> {
  query: Query | undefined
  /** By the next component, and the operator that it is in. */
  readonly next: (Entry<Query> | undefined)[]
}

const OPERATORS = ['read', 'not', 'optional', 'optionalRead', 'anyOf']
/** The kind of a component in `anyOf` after the first, so that two groups differ from one. */
const ALTERNATIVE = OPERATORS.length + 1
/** A bare component, each operator, and that. */
const KINDS = ALTERNATIVE + 1
const NO_KEY = 0x3fffffff

/** Finds a query by its terms as they are written, with no allocation, for code that asks for one again and again. */
export class QueryCache<Query> {
  private readonly root: Entry<Query> = { query: undefined, next: [] }

  constructor(private readonly stores: Stores) {}

  get(terms: readonly Term[]): Query | undefined {
    let entry: Entry<Query> | undefined = this.root
    for (let t = 0; t < terms.length && entry !== undefined; t++) {
      const term = terms[t]
      entry = typeof term === 'function' ? entry.next[this.keyOf(term)] : this.followWrapped(entry, term)
    }
    return entry?.query
  }

  /** The terms must be valid. It keeps no query that names a component twice, since keys do not tell its descriptors apart. */
  set(terms: readonly Term[], query: Query): void {
    const keys = terms.flatMap((term) =>
      isWrapped(term) ? term.components.map((_, i) => this.keyIn(term, i)) : this.keyOf(term),
    )
    if (keys.includes(NO_KEY) || new Set(keys.map((key) => Math.floor(key / KINDS))).size < keys.length) return
    let entry = this.root
    for (const key of keys) entry = entry.next[key] ??= { query: undefined, next: [] }
    entry.query = query
  }

  private followWrapped(from: Entry<Query>, term: unknown): Entry<Query> | undefined {
    if (!isWrapped(term)) return undefined
    let entry: Entry<Query> | undefined = from
    for (let i = 0; i < term.components.length && entry !== undefined; i++) entry = entry.next[this.keyIn(term, i)]
    return entry
  }

  private keyOf(component: unknown): number {
    const layout = typeof component === 'function' ? (component as Partial<RowPart>).layout : undefined
    return layout === undefined ? NO_KEY : this.stores.ofLayout(layout).membership.id * KINDS
  }

  private keyIn({ operator, components }: Wrapped, i: number): number {
    const kind = i > 0 && operator === 'anyOf' ? ALTERNATIVE : OPERATORS.indexOf(operator) + 1
    const key = this.keyOf(components[i])
    return kind === 0 || key === NO_KEY ? NO_KEY : key + kind
  }
}
