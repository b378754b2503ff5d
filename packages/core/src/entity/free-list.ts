import { fail } from '../errors/core-error'
import type { SlotSpace } from '../slots/slot-space'

/** The slots that no entity has, in order of reuse. That order is saved state: it decides the handles to come. */
export class FreeList {
  /** How many slots are in use. */
  taken = 0
  /** The highest slot ever used. */
  highest = 0
  /** How many slots at the front were freed by the running system, and so must wait. */
  held = 0
  /** The list starts at `taken`. What lies before is only room for those that come back. */
  private readonly slots: number[] = []

  constructor(private readonly space: SlotSpace) {}

  checkRoom(count: number): void {
    const { capacity } = this.space
    if (count <= capacity - this.highest + this.slots.length - this.taken - this.held) return
    const held = this.held ? `, and ${this.held} slots that this system freed wait until it returns` : ''
    fail(
      'world-full',
      `There is no room for ${count} more: the world has ${this.taken} entities${held}. Raise capacity (${capacity}) in createWorld.`,
    )
  }

  /** The slot that `take` would give. */
  peek(): number {
    return this.slots[this.taken + this.held] ?? this.highest + 1
  }

  /** Gives the first slot that need not wait, or else a new one. The front of the list takes its place. */
  take(): number {
    const { slots, taken } = this
    const at = taken + this.held
    if (at === slots.length) this.grow(1)
    const slot = slots[at]
    slots[at] = slots[taken]
    this.taken = taken + 1
    return slot
  }

  takeMany(count: number): number[] {
    const { slots, taken, held } = this
    this.grow(count)
    const first = slots.slice(taken + held, taken + held + count)
    if (held !== 0) for (let at = taken; at < taken + count; at++) slots[at + held] = slots[at]
    this.taken += count
    return first
  }

  /** Puts a slot at the front. */
  give(slot: number): void {
    this.slots[--this.taken] = slot
    if (this.space.systemRunId !== 0) this.held++
  }

  giveMany(given: readonly number[]): void {
    const { slots } = this
    for (let i = 0, last = this.taken - 1, end = given.length; i < end; i++) slots[last - i] = given[i]
    this.taken -= given.length
    if (this.space.systemRunId !== 0) this.held += given.length
  }

  /** A slot that has used up its generations never comes back, since wrapping round would revive an old entity. */
  retire(): void {
    this.slots.splice(--this.taken, 1)
  }

  undoTake(slot: number, wasNew: boolean): void {
    const { slots } = this
    const at = --this.taken + this.held
    slots[this.taken] = slots[at]
    slots[at] = slot
    if (wasNew) this.highest = (slots.pop() as number) - 1
  }

  undoGive(retired: boolean): void {
    if (retired) this.slots.unshift(0)
    else if (this.space.systemRunId !== 0) this.held--
    this.taken++
  }

  /** The next to be used comes last. */
  save(): Int32Array {
    const { slots } = this
    const saved = new Int32Array(slots.length - this.taken)
    for (let i = 0; i < saved.length; i++) saved[i] = slots[slots.length - 1 - i]
    return saved
  }

  load(saved: Int32Array, taken: number, highest: number): void {
    const { slots } = this
    while (slots.length < taken) slots.push(0)
    slots.length = taken
    for (let i = saved.length - 1; i >= 0; i--) slots.push(saved[i])
    this.taken = taken
    this.highest = highest
  }

  /** Adds slots that were never used, until `count` can be taken. */
  private grow(count: number): void {
    this.checkRoom(count)
    while (this.slots.length < this.taken + this.held + count) this.slots.push(++this.highest)
    this.space.reach(this.highest)
  }
}

/** `take` of `freeList` as source, which declares `slot`. The usual case is written out. */
export const TAKE_SOURCE = `const { taken } = freeList
  let slot
  if (freeList.held === 0 && taken < freeList.slots.length) {
    slot = freeList.slots[taken]
    freeList.taken = (taken + 1) | 0
  } else slot = freeList.take()`

/** `give` of `freeList` as source. */
export const GIVE_SOURCE = `freeList.slots[(freeList.taken = (freeList.taken - 1) | 0)] = slot
  if (space.systemRunId !== 0) freeList.held = (freeList.held + 1) | 0`
