import { checkFunction } from '../errors/arguments'
import { blame, combine } from '../errors/core-error'
import type { Query } from '../query/query'
import type { Entity } from '../slots/entity'
import type { Seen, WatchedValues } from './watched-values'

export interface Callbacks<T> {
  readonly create: (values: object, entity: Entity) => T
  readonly update: ((object: T, values: object, entity: Entity) => void) | undefined
  readonly dispose: ((object: T, entity: Entity) => void) | undefined
}

interface Entry<T> {
  readonly entity: Entity
  readonly object: T
  seen: Seen
}

/** Brings a set of objects in line with a query, by comparing the two. It keeps no history, so a rewind cannot fool it. */
export class AttachedObjects<T> {
  private readonly entries = new Map<Entity, Entry<T>>()
  private closed = false
  /** What the callbacks have thrown. One entity's fault does not keep the others from their objects. */
  private errors: unknown[] = []

  constructor(
    private readonly query: Query,
    private readonly watched: WatchedValues,
    private readonly callbacks: Callbacks<T>,
  ) {}

  get(entity: Entity): T | undefined {
    return this.entries.get(entity)?.object
  }

  each(callback: (object: T, entity: Entity) => void): void {
    checkFunction('The callback of each', callback)
    for (const { object, entity } of this.entries.values()) callback(object, entity)
  }

  /** The old go first, so that a pool has its objects back before the new ask for them. */
  reconcile(): void {
    const { entries, query, watched } = this
    let called = false
    for (const entry of entries.values()) {
      const matches = query.has(entry.entity)
      if (matches && watched.isSame(entry.entity, entry.seen)) continue
      called = true
      if (matches && this.callbacks.update) this.update(entry)
      else this.dispose(entry)
    }
    if (called || entries.size !== query.count) {
      for (const entity of query) if (!this.closed && !entries.has(entity)) this.create(entity)
    }
    this.throwErrors()
  }

  close(): void {
    this.closed = true
    for (const entry of [...this.entries.values()].reverse()) this.dispose(entry)
    this.throwErrors()
  }

  private create(entity: Entity): void {
    this.attempt('create', entity, () => {
      const seen = this.watched.see(entity)
      const entry = { entity, seen, object: this.callbacks.create(this.watched.values(entity), entity) }
      this.entries.set(entity, entry)
      if (this.closed) this.dispose(entry)
    })
  }

  private update(entry: Entry<T>): void {
    const { entity, object } = entry
    this.attempt('update', entity, () => {
      const seen = this.watched.see(entity)
      this.callbacks.update?.(object, this.watched.values(entity), entity)
      entry.seen = seen
    })
  }

  private dispose({ entity, object }: Entry<T>): void {
    if (this.entries.delete(entity)) this.attempt('dispose', entity, () => this.callbacks.dispose?.(object, entity))
  }

  private attempt(callback: string, entity: Entity, call: () => void): void {
    try {
      call()
    } catch (error) {
      this.errors.push(
        blame('hook-failed', `${callback} of the attachment to ${this.watched.name} threw for entity ${entity}`, error),
      )
    }
  }

  private throwErrors(): void {
    if (this.errors.length === 0) return
    const errors = this.errors.splice(0)
    throw errors.length === 1
      ? errors[0]
      : blame('hook-failed', `An attachment failed ${errors.length} times`, combine(errors))
  }
}
