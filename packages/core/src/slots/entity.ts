/**
 * A handle that you can store. While time runs forward, a despawned entity stays dead, even when its slot is used again.
 * A restore or rollback brings back the entities of its tick, and the handles of later ones may come to mean others.
 *
 * @see docs/world.md#storing-entities
 */
export type Entity = number & {
  /** Exists only for the type checker. */
  readonly __kind: 'entity'
}

/** An entity's index in the columns. Slots are reused, so store an {@link Entity} instead. */
export type Slot = number & {
  /** Exists only for the type checker. */
  readonly __kind: 'slot'
}

/** A {@link Slot}, or the plain counter of a loop over `query.ranges()`. An {@link Entity} does not fit. */
export type SlotLike = number & {
  /** Exists only for the type checker. */
  readonly __kind?: 'slot'
}

/** What an `entity` field holds when it points at nothing. It is 0, so it is falsy, and it is never alive. */
export const NO_ENTITY = 0 as Entity

/**
 * An entity is generation × 2²⁴ + slot. bitECS ids have 24 bits, and the rest of a safe integer is ours. Generations
 * start at 1, so an entity used as a column index fails on the first try and not only after a slot is reused.
 *
 * An enum, because the build writes its numbers in place. A `const` becomes a variable, which each use loads and checks.
 */
export enum Handle {
  GenerationUnit = 0x1000000,
  SlotMask = 0xffffff,
  MaxGeneration = 0x1fffffff,
}

export function toEntity(generation: number, slot: number): Entity {
  return (generation * Handle.GenerationUnit + slot) as Entity
}
