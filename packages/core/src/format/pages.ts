import { lowestBit } from '../slots/ranges'
import { sameBytes, viewOf } from './bytes'
import { readCell } from './cells'
import type { SaveOptions } from './codec'
import type { TypeInfo } from './field-types'

/** Numbers as the 32-bit words of their column, gaps and all; or the members' strings or objects, by reference. */
export type PageColumn = Int32Array | readonly unknown[]

/** What the codec of an object field gave for each member; `undefined` where it failed. */
export type EncodedColumn = readonly (Uint8Array | undefined)[]

/**
 * One block of one component, as it was at some moment. It never changes, so all that remember a moment share the pages,
 * and the columns of pages, that have stayed the same.
 */
export interface Page {
  /** Its members, up to the last word that has one. The columns end there too. */
  readonly bits: Int32Array
  readonly columns: readonly PageColumn[]
  /** By field, for those that have a codec. */
  readonly encoded: readonly (EncodedColumn | undefined)[]
}

/** By block. One without members has no page. */
export type Pages = readonly (Page | undefined)[]

/** A world's entities and components at one moment. */
export interface Tables {
  /** What has not been stamped since then is still as it is here. {@link LONG_AGO} if that is not known. */
  readonly time: number
  /** For a snapshot, when this world had that state. Without it, a handle means there what it means now. */
  readonly takenAt?: number
  /** How many entities are alive. */
  readonly count: number
  readonly highest: number
  /** By block, up to the highest slot. */
  readonly generations: readonly Int32Array[]
  /** The next to be used is last. */
  readonly free: Int32Array
  readonly components: ReadonlyMap<string, Pages>
}

/** A time before every stamp. */
export const LONG_AGO = -1

/** Visits the places of the bits that are set. */
export function forEachBit(bits: Int32Array, visit: (index: number) => void): void {
  for (let w = 0; w < bits.length; w++) {
    for (let word = bits[w]; word !== 0; word &= word - 1) visit((w << 5) + lowestBit(word))
  }
}

/** Whether `copy` is what `words` holds from `start` on. Four at a time, and `| 0`, make it almost twice as fast. */
export function sameWords(copy: Int32Array, words: Int32Array, start = 0): boolean {
  const { length } = copy
  if (start + length > words.length) return false
  let i = 0
  for (let at = start | 0, end = length & ~3; i < end; i = (i + 4) | 0, at = (at + 4) | 0) {
    if (copy[i] !== words[at] || copy[(i + 1) | 0] !== words[(at + 1) | 0]) return false
    if (copy[(i + 2) | 0] !== words[(at + 2) | 0] || copy[(i + 3) | 0] !== words[(at + 3) | 0]) return false
  }
  for (; i < length; i++) if (copy[i] !== words[start + i]) return false
  return true
}

/** A column of a page, in the form that `readCell` takes. */
export function cellsIn({ array }: TypeInfo, column: PageColumn): ArrayLike<unknown> {
  return array ? viewOf(array, column as Int32Array) : column
}

interface Shape {
  readonly types: readonly TypeInfo[]
  readonly fields: readonly SaveOptions<unknown>[]
}

/**
 * A bit for each member of `now` that `old` lacks, or has with other values. An object that has a codec goes by what that
 * gives, since a restore makes it anew.
 */
export function differingMembers(shape: Shape, old: Page | undefined, now: Page, withTransient: boolean): Int32Array {
  // A hot swap has added a field since.
  if (old?.columns.length !== now.columns.length) return now.bits
  const same = now.bits.map((word, w) => word & (old.bits[w] ?? 0))
  shape.types.forEach((type, field) => {
    if (shape.fields[field].transient && !withTransient) return
    const [oldBytes, newBytes] = [old.encoded[field], now.encoded[field]]
    if (old.columns[field] === now.columns[field] && oldBytes === newBytes) return
    const [oldCells, newCells] = [cellsIn(type, old.columns[field]), cellsIn(type, now.columns[field])]
    const compare = (i: number) => {
      if ((same[i >> 5] & (1 << i)) === 0) return
      const a = oldBytes?.[i]
      const b = newBytes?.[i]
      if (a && b ? !sameBytes(a, b) : a !== b || !Object.is(readCell(type, oldCells, i), readCell(type, newCells, i))) {
        same[i >> 5] ^= 1 << i
      }
    }
    if (!type.array) forEachBit(same, compare)
    else {
      const [oldWords, newWords] = [old.columns[field], now.columns[field]] as Int32Array[]
      forEachCellInOtherWords(oldWords, newWords, type.array.BYTES_PER_ELEMENT, compare)
    }
  })
  return same.map((word, w) => word ^ now.bits[w])
}

/** Most words of a page that has changed are as they were, and comparing them is far cheaper than reading cells. */
function forEachCellInOtherWords(a: Int32Array, b: Int32Array, width: number, visit: (index: number) => void): void {
  for (let w = 0, end = Math.min(a.length, b.length); w < end; w++) {
    if (a[w] === b[w]) continue
    for (let i = Math.floor((4 * w) / width); i * width < 4 * w + 4; i++) visit(i)
  }
}
