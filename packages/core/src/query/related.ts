import type { Entities } from '../entity/entities'
import { checkName } from '../errors/arguments'
import { fail } from '../errors/core-error'
import { type Entity, Handle } from '../slots/entity'
import type { EntityField, Store } from '../store/store'

/** The entity fields of a component: the one named, or all of them. There is at least one. */
export function entityFields(what: string, store: Store, field: string | undefined): EntityField[] {
  if (field !== undefined) checkName('a field', field)
  const named = field === undefined ? undefined : store.layout.declared[store.layout.indexOf(field)]
  const fields = store.links.filter((links) => named?.columns.includes(links.field) ?? true)
  if (fields.length === 0) {
    fail(
      'invalid-argument',
      `${what} needs an entity field, and ${store.name}${field ? `.${field} is not one` : ' has none'}.`,
    )
  }
  return fields
}

export function related(entities: Entities, target: Entity, fields: readonly EntityField[]): Entity[] {
  if (!entities.isAlive(target)) return []
  const sources = ({ index }: EntityField) => index.sources(target & Handle.SlotMask)
  return entities.at(
    fields.length === 1 ? sources(fields[0]) : [...new Set(fields.flatMap(sources))].sort((a, b) => a - b),
  )
}
