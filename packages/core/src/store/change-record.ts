import type { Layout } from '../component/layout'
import type { Column } from '../format/cells'
import {
  type EncodedColumn,
  forEachBit,
  LONG_AGO,
  type Page,
  type PageColumn,
  type Pages,
  sameWords,
} from '../format/pages'
import { encodeValue } from '../format/values'
import { paddedLength } from '../slots/allocator'
import type { SlotSet } from '../slots/slot-set'
import { Block, type SlotSpace } from '../slots/slot-space'
import { WrittenSlots } from './written-slots'

/**
 * What has changed in one component, by block: the one record that trackers, attachments, frames and other packages read.
 * It may name a block that is as it was, but after `refresh` it misses none. Whatever writes through the world stamps it.
 * Columns that were handed out, and objects that have a codec, change behind its back, and are compared with a copy.
 */
export class ChangeRecord {
  /** When the values of each block, and of any, were last written. The members have stamps of their own. */
  private readonly stamps: Float64Array
  private stamp = 0
  /** Kept once somebody follows single slots. */
  written: WrittenSlots | undefined = undefined
  /** Those who compare pages only once they have to, and so are told just before the first write that has no stamp. */
  readonly comparers = new Set<{ startComparing(): void }>()
  handedOut = false
  /** Whether anybody has its columns to read. Nothing but the type checker stops a write to those. */
  lent = false
  readonly codecFields: number[]
  /** Each numeric column as words, which are compared and copied alike whatever they hold. */
  private words: (Int32Array | undefined)[] | undefined = undefined
  private copy: (Page | undefined)[] = []
  /** Whether others hold that array, so that a change needs a new one. */
  private copyIsShared = false
  /** It stays so until somebody asks for pages. */
  private copiedAt = LONG_AGO

  constructor(
    private readonly layout: Layout,
    private readonly members: SlotSet,
    private readonly columns: readonly Column[],
    private readonly space: SlotSpace,
  ) {
    this.stamps = space.perBlock(Float64Array)
    this.codecFields = layout.fields.flatMap(({ codec }, field) => (codec ? [field] : []))
  }

  /** Whether it can change without a stamp. */
  get needsComparing(): boolean {
    return this.handedOut || this.codecFields.length > 0
  }

  stampBlock(block: number): void {
    this.stamps[block] = this.stamp = this.space.valueStamp
    this.members.announceWrite()
  }

  /** `stampBlock`, and the slot's flag. It is written out so that V8 inlines it into `set`. */
  stampSlot(slot: number): void {
    const { members, written } = this
    this.stamps[slot >> Block.Shift] = this.stamp = this.space.valueStamp
    if (written !== undefined) written.flags[slot] = 1
    if (members.watchers.length > 0) members.announceWrite()
  }

  /** From now on, `passOnSlots` adds to a set the slots that were given the component or written. Returns the way to stop. */
  followSlots(reader: SlotSet): () => void {
    if (!this.written) {
      this.written = new WrittenSlots(this.space)
      this.members.announceWrite()
    }
    const { readers } = this.written
    readers.add(reader)
    return () => readers.delete(reader)
  }

  passOnSlots(): void {
    const { written } = this
    this.members.flushWatchers()
    if (!written || !this.changedSince(written.passedOnAt)) return
    for (const block of this.blocksSince(written.passedOnAt)) written.passOn(block)
    written.passedOnAt = this.space.now()
  }

  /** From now on, anybody may write the columns at any time. */
  handOut(): void {
    if (this.handedOut) return
    this.expectUnstampedWrite()
    if (this.copiedAt !== LONG_AGO) this.takePages()
    this.handedOut = true
    this.members.announceWrite()
  }

  lend(): void {
    if (this.lent) return
    this.lent = true
    this.members.announceWrite()
  }

  expectUnstampedWrite(): void {
    if (this.comparers.size > 0) for (const comparer of this.comparers) comparer.startComparing()
  }

  /** Stamps what has changed behind the record's back. */
  refresh(): void {
    if (this.needsComparing) this.takeEncodedPages(false)
    else this.members.flushWatchers()
  }

  /** The blocks that were stamped after `time`, which `space.now()` gave. */
  blocksSince(time: number): number[] {
    const blocks: number[] = []
    if (this.changedSince(time)) {
      for (let block = 0; block < this.space.usedBlocks; block++)
        if (this.blockChangedSince(block, time)) blocks.push(block)
    }
    return blocks
  }

  changedSince(time: number): boolean {
    return this.stamp > time || this.members.stamp > time
  }

  /** Without comparing, so true of all blocks once the columns are handed out. */
  mayHaveChanged(block: number, time: number): boolean {
    return this.handedOut || this.blockChangedSince(block, time)
  }

  /**
   * The component as it is now: the very same array, if nothing differs. It runs no codec, so what they gave may be out of
   * date. With `distrust` it compares all blocks, whatever their stamps say.
   */
  takePages(distrust = false): Pages {
    const { copiedAt, space, handedOut } = this
    this.members.flushWatchers()
    if (distrust || handedOut || this.changedSince(copiedAt)) {
      for (let block = 0; block < space.usedBlocks; block++) {
        const stamped = this.blockChangedSince(block, copiedAt)
        if (!(distrust || handedOut || stamped)) continue
        const page = this.pageOf(block, this.copy[block], stamped || handedOut || this.lent)
        if (page !== this.copy[block]) this.replacePage(block, page, handedOut || !stamped)
      }
      this.copiedAt = space.now()
    }
    this.copyIsShared = true
    return this.copy
  }

  /** The same with what the codecs give now. One that fails leaves a gap or, if `strict`, throws. */
  takeEncodedPages(strict: boolean, distrust = false): Pages {
    this.takePages(distrust)
    for (let i = 0; i < this.codecFields.length; i++) this.encode(this.codecFields[i], strict)
    this.copyIsShared = true
    return this.copy
  }

  /** Writes the numbers of a page into the columns, for a restore. The page becomes the copy, if one is kept. */
  restoreNumbers(block: number, page: Page | undefined): void {
    for (let field = 0; page && field < this.columns.length; field++) {
      this.wordsOf(field)?.set(page.columns[field] as Int32Array, this.firstWord(field, block))
    }
    if (this.copiedAt !== LONG_AGO) this.replacePage(block, page, true)
    else this.stampBlock(block)
  }

  private blockChangedSince(block: number, time: number): boolean {
    return this.stamps[block] > time || this.members.stamps[block] > time
  }

  private replacePage(block: number, page: Page | undefined, stamp: boolean): void {
    if (this.copyIsShared) this.copy = this.copy.slice()
    this.copyIsShared = false
    this.copy[block] = page
    if (stamp) this.stampBlock(block)
  }

  /** Numbers may lie in memory that others have, but strings and objects need comparing only if `referencesMayDiffer`. */
  private pageOf(block: number, old: Page | undefined, referencesMayDiffer: boolean): Page | undefined {
    const { bits: live } = this.members
    const first = block * Block.Words
    let length: number = Block.Words
    while (length > 0 && live[first + length - 1] === 0) length--
    if (length === 0) return undefined
    const alike = old?.bits.length === length ? old : undefined
    const bits = alike && sameWords(alike.bits, live, first) ? alike.bits : live.slice(first, first + length)
    const columns = this.columns.map((column, field): PageColumn => {
      const [words, copy] = [this.wordsOf(field), alike?.columns[field]]
      if (words) {
        const start = this.firstWord(field, block)
        if (copy && sameWords(copy as Int32Array, words, start)) return copy
        return words.slice(start, start + length * 8 * this.widthOf(field))
      }
      const same =
        copy && bits === alike?.bits && (!referencesMayDiffer || sameReferences(copy, column, bits, first << 5))
      return same ? copy : referencesIn(column, bits, first << 5)
    })
    if (bits === old?.bits && columns.every((column, field) => column === old.columns[field])) return old
    return { bits, columns, encoded: old?.encoded ?? [] }
  }

  private encode(field: number, strict: boolean): void {
    const { copy, layout } = this
    const what = layout.describe(field)
    copy.forEach((page, block) => {
      if (!page) return
      const old: EncodedColumn = page.encoded[field] ?? []
      let fresh: (Uint8Array | undefined)[] | undefined
      forEachBit(page.bits, (i) => {
        let bytes: Uint8Array | undefined
        try {
          bytes = encodeValue(what, page.columns[field][i], layout.fields[field], old[i])
        } catch (error) {
          if (strict) throw error
        }
        if (bytes === old[i]) return
        fresh ??= [...old]
        fresh[i] = bytes
      })
      if (fresh)
        this.replacePage(block, { ...page, encoded: Object.assign([...page.encoded], { [field]: fresh }) }, true)
    })
  }

  private wordsOf(field: number): Int32Array | undefined {
    this.words ??= this.columns.map((column, i) => {
      if (Array.isArray(column)) return undefined
      const { buffer, byteOffset, length } = column as Uint8Array
      return new Int32Array(buffer, byteOffset, (paddedLength(length) * this.widthOf(i)) / 4)
    })
    return this.words[field]
  }

  private widthOf(field: number): number {
    return this.layout.types[field].array?.BYTES_PER_ELEMENT ?? 0
  }

  private firstWord(field: number, block: number): number {
    return (block << (Block.Shift - 2)) * this.widthOf(field)
  }
}

function referencesIn(column: Column, bits: Int32Array, start: number): unknown[] {
  const values: unknown[] = new Array(bits.length << 5)
  forEachBit(bits, (i) => {
    values[i] = column[start + i]
  })
  return values
}

function sameReferences(copy: PageColumn, column: Column, bits: Int32Array, start: number): boolean {
  for (let i = 0; i < copy.length; i++) {
    const value = column[start + i]
    if ((copy[i] !== value || value === 0) && (bits[i >> 5] & (1 << i)) !== 0 && !Object.is(copy[i], value))
      return false
  }
  return true
}
