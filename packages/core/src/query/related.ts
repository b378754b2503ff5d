import type { Entities } from '../entity/entities'
import { checkName } from '../errors/arguments'
import { fail } from '../errors/core-error'
import { type Entity, SLOT_MASK } from '../slots/entity'
import type { Store } from '../store/store'

export function related(entities: Entities, target: Entity, store: Store, field: string | undefined): Entity[] {
  if (field !== undefined) checkName('a field', field)
  const index = field === undefined ? undefined : store.layout.indexOf(field)
  const relations = store.links.filter((links) => index === undefined || links.field === index)
  if (relations.length === 0) {
    fail(
      'invalid-argument',
      `world.related needs an entity field, and ${store.name}${field ? `.${field} is not one` : ' has none'}.`,
    )
  }
  if (!entities.isAlive(target)) return []
  const slots = relations.flatMap((links) => links.index.sources(target & SLOT_MASK))
  return entities.at(relations.length > 1 ? [...new Set(slots)].sort((a, b) => a - b) : slots)
}
