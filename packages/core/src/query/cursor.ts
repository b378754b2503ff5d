import type { Entities } from '../entity/entities'
import { type Entity, Handle } from '../slots/entity'
import type { Selection } from './selection'

/** Walks a list that never changes, and leaves out entities that have stopped matching since `listedAt`. */
export class Cursor implements IterableIterator<Entity> {
  private index = 0

  constructor(
    private readonly list: readonly Entity[],
    private readonly listedAt: number,
    private readonly selection: Selection,
    private readonly entities: Entities,
  ) {}

  next(): IteratorResult<Entity> {
    const { list, selection } = this
    let { index } = this
    if (selection.space.hasMovedSince(this.listedAt)) {
      while (
        index < list.length &&
        !(this.entities.isAlive(list[index]) && selection.matches(list[index] & Handle.SlotMask))
      ) {
        index++
      }
    }
    this.index = index + 1
    const done = index >= list.length
    // One object literal for both outcomes lets the engine do away with it.
    return { done, value: done ? undefined : list[index] } as IteratorResult<Entity>
  }

  [Symbol.iterator](): this {
    return this
  }
}
