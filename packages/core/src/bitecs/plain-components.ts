import { addComponent, Prefab, removeComponent, Wildcard, type World, type WorldContext } from 'bitecs'
import { fail } from '../errors/core-error'
import { IS_PAIR, isOurs, RELATION, type Ref, TARGET } from './refs'

/** The data of a plain bitECS component is out of our sight, so a snapshot would silently lack it. */
export function refusePlainComponents({ componentMap, entityMasks }: WorldContext): void {
  for (const { ref, generationId, bitflag } of componentMap.values()) {
    const owner: Ref = ref[RELATION] ?? ref
    // bitECS adds wildcard pairs of its own beside each real one.
    if (isOurs(ref) || owner === (Wildcard as unknown) || owner.transient === true || ref.transient === true) continue
    if (!entityMasks[generationId].some((mask) => mask & bitflag)) continue
    const fields = `{ ${Object.keys(ref).slice(0, 8).join(', ')} }`
    const [what, instead] =
      ref === Prefab
        ? ["bitECS's Prefab tag", 'Use prefab()']
        : ref[IS_PAIR]
          ? ['A bitECS relation, such as IsA,', 'Use an entity field or relation()']
          : [`The plain bitECS component ${fields}`, 'Define it with component()']
    fail('unsaveable', `${what} cannot be saved. ${instead}, or give it the property transient: true.`)
  }
}

/** Adds one component and nothing else: no wildcard pairs, and nothing inherited. */
export function addAlone(world: World, context: WorldContext, slot: number, ref: Ref): void {
  const isPair = ref[IS_PAIR] === true
  if (isPair) {
    ref[IS_PAIR] = false
    context.entitiesWithRelations.add(slot)
  }
  addComponent(world, slot, ref)
  if (isPair) ref[IS_PAIR] = true
}

/** Takes off the pairs that point at a slot, and removes none of their subjects: a restore decides who lives. */
export function dropPairsTo(
  world: World,
  { entitiesWithRelations, entityComponents }: WorldContext,
  slot: number,
): void {
  if (!entitiesWithRelations.delete(slot)) return
  // A target has a wildcard pair for each of its subjects.
  const subjects = [...(entityComponents.get(slot) ?? [])].map((ref) => ref[RELATION] === Wildcard && ref[TARGET])
  for (const subject of subjects) {
    for (const ref of entityComponents.get(subject) ?? [])
      if (ref[TARGET] === slot) removeComponent(world, subject, ref)
  }
}

/**
 * bitECS leaves a prefab its wildcard pair for an instance that is gone. The next instance inherits that, and throws
 * unless the id is in use again, which in a system of ours it is not.
 */
export function dropPairsOnPrefabs(world: World, { entityComponents }: WorldContext, slot: number): void {
  for (const ref of entityComponents.get(slot) ?? []) {
    const target = ref[TARGET]
    if (entityComponents.get(target)?.has(Prefab)) removeComponent(world, target, Wildcard(slot))
  }
}
