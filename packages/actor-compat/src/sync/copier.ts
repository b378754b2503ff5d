import type { AnyComponent, Component, Schema, Slot, World } from '@escapement/core'
import type { SyncedField, SyncPlan } from '../members/sync-plan'
import { readPath, writePath } from './paths'

/**
 * Makes an actor's properties and its columns agree. A property that has changed since the last copy goes to its
 * column; otherwise a column that has changed goes to its property.
 */
export type Copier = (actor: object, slot: Slot) => void

/** The slot that is being copied, or 0. A setter that ends its actor's sync changes it, and so stops the copier. */
export interface Progress {
  slot: number
}

export function cellOf({ type, column }: SyncedField, slot: Slot): unknown {
  return type === 'bool' ? column[slot] !== 0 : column[slot]
}

/** The world refuses what a column would wrap, and keeps relations indexed. */
export function storeCell(world: World, component: AnyComponent, field: SyncedField, slot: Slot, value: unknown): void {
  const { type, name, column } = field
  const isFloat = typeof value === 'number' && (type === 'f64' || type === 'f32')
  const stored = isFloat && type === 'f32' ? Math.fround(value) : value
  if (Object.is(stored, cellOf(field, slot))) return
  if (isFloat) {
    column[slot] = stored
    world.markChanged(slot, component)
  } else world.set(world.entityAt(slot), component as Component<Schema>, { [name]: value })
}

/** The copier that needs no generated code. */
export function plainCopier(world: World, plans: readonly SyncPlan[], progress: Progress): Copier {
  return (actor, slot) => {
    for (const { component, fields } of plans) {
      for (const field of fields) {
        const value = readPath(actor, field.keys)
        if (!Object.is(value, field.last[slot])) storeCell(world, component, field, slot, value)
        // Read after the store, so that a property takes on the rounding of its column.
        const cell = cellOf(field, slot)
        if (!Object.is(cell, value)) {
          writePath(actor, field.keys, cell)
          if (progress.slot !== slot) return
        }
        field.last[slot] = cell
      }
    }
  }
}
