import type { World } from '../api/world'
import type { BitecsHost } from '../bitecs/host'
import type { Component, Schema } from '../component/component'
import type { Entities } from '../entity/entities'
import { forEachBit } from '../format/pages'
import { read } from '../query/terms'

type Typed = Component<Schema>

/** bitECS speaks of slots, and the world of entities. */
export function bitecsHost(world: World, entities: Entities): BitecsHost {
  return {
    living() {
      const slots: number[] = []
      forEachBit(entities.alive.usedBits(), (slot) => slots.push(slot))
      return slots
    },
    nextSlot: () => entities.freeList.peek(),
    spawn: () => world.spawn(),
    despawn(slot) {
      if (entities.generations[slot] > 0) world.despawn(world.entityAt(slot))
    },
    use: (component) => world.columns(read(component as Typed)),
    add: (slot, component, values) => world.add(world.entityAt(slot), (component as Typed)(values as object)),
    set: (slot, component, values) => world.set(world.entityAt(slot), component as Typed, values as object),
    get: (slot, component) => world.get(world.entityAt(slot), component as Typed),
    remove(slot, component) {
      if (entities.generations[slot] > 0) world.remove(world.entityAt(slot), component)
    },
  }
}
