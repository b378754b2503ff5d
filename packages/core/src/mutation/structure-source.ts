import { dropComponentsSource } from '../bitecs/record'
import type { Layout } from '../component/layout'
import { Handle } from '../slots/entity'
import { Block } from '../slots/slot-space'
import { storedSource } from '../store/generated-code'
import { HOLDS } from './value-source'

// The moves of `Structure`, for a change that nothing hooks, observes, forbids or may undo. They are written out, since V8
// does not inline a method that it has already compiled with much inlined into it.

const IS_PLAIN = `(space.memory?.checkFirst(), journal.depth === 0 && journal.observer === undefined && phase.drawing === undefined)`

const flip = (set: string) => `if (${set}.watchers.length !== 0) ${set}.announceFlip(slot)
  ${set}.bits[slot >> 5] ^= 1 << slot
  ${set}.stamps[slot >> ${Block.Shift}] = ${set}.stamp = ++space.changeCounter`

/** `attach`, `spawn`, `add` and `remove` of {@link Accessors}. */
export function structureSource({ types, needsRowSetup }: Layout): string {
  const isNumeric = types.every(({ holds, array }) => array && holds !== 'entity')
  const write = types.map((type, i) => `c${i}[slot] = ${storedSource(i, `row[${i}]`, type)};`).join('')
  const attach = isNumeric
    ? `${write} ${flip('members')}
      record.addComponent(slot, membership)
      if (changes.written !== undefined || journal.undo !== undefined) structure.noteAttach(store, slot)`
    : 'structure.attach(store, slot, row)'
  const detach = isNumeric
    ? `record.removeComponent(slot, membership); ${flip('members')}`
    : 'structure.detach(store, slot)'
  const mayAdd = `${!needsRowSetup} && ${IS_PLAIN} && !hooks.hasAddHooks(store)`
  return `attach(_, slot, row) { ${attach} },
    spawn({ row }) {
      if (!(${mayAdd})) return 0
      const slot = freeList.take()
      generations[slot] = 1 - generations[slot]
      ${flip('alive')}
      ${attach}
      return slot
    },
    add(entity, { row }) {
      const slot = entity & ${Handle.SlotMask}
      if (!(entities.isAlive(entity) && !members.has(slot) && ${mayAdd})) return false
      ${attach}
      return true
    },
    remove(entity) {
      const slot = entity & ${Handle.SlotMask}
      if (!(${HOLDS} && ${IS_PLAIN} && !hooks.hasRemoveHooks(store))) return false
      ${detach}
      return true
    }`
}

/** `FastPaths.despawn`. */
export const despawnSource = (): string => `return function despawn(slot) {
    const generation = generations[slot]
    if (!(${IS_PLAIN} && generation !== ${Handle.MaxGeneration} && removal.hasNoHooksOrLinks(slot))) return false
    if (structure.despawnListeners.length !== 0) structure.announceDespawn(slot)
    ${dropComponentsSource(`const store = stores.byId[id], { members } = store
      ${flip('members')}
      if (store.holdsReferences === true || store.links.length !== 0) structure.letGo(store, slot)`)}
    freeList.give(slot)
    ${flip('alive')}
    generations[slot] = -generation
    return true
  }`
