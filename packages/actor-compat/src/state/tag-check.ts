import type { Entity, World } from '@escapement/core'
import { InFrozenRoom, IsActor } from '../actor/tags'

/** The actors of one room. Their entities are listed only on demand, as a rollback asks on every tick. */
export interface Occupancy {
  readonly awake: boolean
  readonly size: number
  entities(): Entity[]
}

/** Says where the tags disagree with the rooms of all groups. Each actor is known to have `IsActor`, and one room. */
export function findTagFlaw(world: World, rooms: readonly Occupancy[]): string | undefined {
  const tagged = world.query(IsActor)
  const taggedFrozen = world.query(IsActor, InFrozenRoom)
  const sizeOf = (some: readonly Occupancy[]) => some.reduce((sum, { size }) => sum + size, 0)
  const firstStray = (entities: Iterable<Entity>, some: readonly Occupancy[]) => {
    const claimed = new Set(some.flatMap((room) => room.entities()))
    return [...entities].find((entity) => !claimed.has(entity))
  }
  if (tagged.count > sizeOf(rooms)) return `entity ${firstStray(tagged, rooms)} has IsActor, but is no group's actor`
  const frozen = rooms.filter(({ awake }) => !awake)
  for (const room of frozen) {
    const untagged = room.entities().find((entity) => !taggedFrozen.has(entity))
    if (untagged !== undefined) return `entity ${untagged} is in a frozen room, but lacks InFrozenRoom`
  }
  if (taggedFrozen.count === sizeOf(frozen)) return undefined
  return `entity ${firstStray(taggedFrozen, frozen)} has InFrozenRoom, but its room is awake`
}
