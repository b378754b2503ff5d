import type { FieldType } from '../../format/field-types'
import type { Image } from '../../format/image'
import { type Entity, toEntity } from '../../slots/entity'
import { forEachSlot } from '../../slots/ranges'
import { emptyRecord, readColumns } from './columns'

/** One component in a snapshot. */
export interface SavedComponent {
  /** The type of each field. */
  fields: Record<string, FieldType>
  /** The values of each entity that has it. An object field appears as the data that its codec gave. */
  values: Map<Entity, Record<string, unknown>>
}

/**
 * A snapshot as plain objects, for a migration to edit.
 *
 * @see docs/save-format.md#when-the-game-has-changed
 */
export interface SnapshotContents {
  /** Finished ticks. */
  readonly tick: number
  /** The living entities, in slot order. */
  readonly entities: readonly Entity[]
  /** By name. One that no entity had is absent. */
  components: Record<string, SavedComponent>
  /** What each codec gave, by name. One that still had its first value is absent. */
  resources: Record<string, unknown>
  /** The data of each `world.addState`, by name. */
  states: Record<string, unknown>
  /** The events and changes that wait for each system, by its name. Rename or delete an entry along with its system. */
  inboxes: Record<string, Record<string, unknown>>
}

export function readContents(image: Image): SnapshotContents {
  const { tick, generations, components, resources, states, inboxes } = readColumns(image)
  const entities: Entity[] = []
  for (const [slot, generation] of generations.entries()) if (generation > 0) entities.push(toEntity(generation, slot))
  const contents: SnapshotContents = { tick, entities, components: emptyRecord(), resources, states, inboxes }
  for (const [name, { ranges, types, columns }] of Object.entries(components)) {
    const values: SavedComponent['values'] = new Map()
    const fields = Object.entries(columns)
    forEachSlot(ranges, (slot, i) => {
      values.set(toEntity(generations[slot], slot), Object.fromEntries(fields.map(([field, read]) => [field, read(i)])))
    })
    contents.components[name] = { fields: types, values }
  }
  return contents
}
