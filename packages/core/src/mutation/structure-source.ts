import { dropComponentsSource } from '../bitecs/record'
import type { Layout } from '../component/layout'
import { GIVE_SOURCE, TAKE_SOURCE } from '../entity/free-list'
import { Handle } from '../slots/entity'
import { Block } from '../slots/slot-space'
import { storedSource } from '../store/generated-code'
import { HOLDS } from './value-source'

// The moves of `Structure`, for a change that nothing hooks, observes, forbids or may undo. They are written out, since V8
// does not inline a method that it has already compiled with much inlined into it.

export const IS_PLAIN = `(space.memory?.checkFirst(), journal.depth === 0 && journal.observer === undefined && phase.drawing === undefined)`

const flip = (set: string) => `if (${set}.openBlock !== slot >> ${Block.Shift}) ${set}.announceFlip(slot)
  ${set}.bits[slot >> 5] ^= 1 << slot`

/** Declares `slot`. */
export const CREATE = `${TAKE_SOURCE}
  generations[slot] = 1 - generations[slot]
  ${flip('alive')}`

/** `attach`, `spawn`, `add` and `remove` of {@link Accessors}. */
export function structureSource({ types, needsRowSetup }: Layout): string {
  const isNumeric = types.every(({ holds, array }) => array && holds !== 'entity')
  // Without `| 0`, V8 stores an integer by way of a float.
  const write = types
    .map((type, i) => `c${i}[slot] = ${storedSource(i, `row[${i}]`, type)} ${type.holds === 'integer' ? '| 0' : ''};`)
    .join('')
  // After `IS_PLAIN` there is no undo log to look for.
  const attach = (mayBeUndone = false) =>
    isNumeric
      ? `${write} ${flip('members')}
        record.addComponent(slot, membership)
        if (changes.written !== undefined || (${mayBeUndone} && journal.undo !== undefined)) structure.noteAttach(store, slot)`
      : 'structure.attach(store, slot, row)'
  const detach = isNumeric
    ? `record.removeComponent(slot, membership); ${flip('members')}`
    : 'structure.detach(store, slot)'
  const mayAdd = `${!needsRowSetup} && ${IS_PLAIN} && hookCounts.addHooks === 0`
  return `attach(_, slot, row) { ${attach(true)} },
    spawn({ row }) {
      if (!(${mayAdd})) return 0
      ${CREATE}
      ${attach()}
      return slot
    },
    add(entity, { row }) {
      const slot = entity & ${Handle.SlotMask}
      if (!(entities.isAlive(entity) && !members.has(slot) && ${mayAdd})) return false
      ${attach()}
      return true
    },
    remove(entity) {
      const slot = entity & ${Handle.SlotMask}
      if (!(${HOLDS} && ${IS_PLAIN} && hookCounts.removeHooks === 0)) return false
      ${detach}
      return true
    }`
}

const LEAVE = `const store = byId[id], { members } = store
  ${flip('members')}
  if (store.holdsAnything === true) structure.letGo(store, slot)`

/** `FastPaths.despawn`. What many worlds never need is in functions of its own, so that V8 can inline the rest into a system. */
export const despawnSource = (): string => `var { byId } = stores, firstMasks = record.typedMasks(0)
  function announce(slot) {
    if (!removal.hasNoHooksOrLinks(slot)) return false
    structure.announceDespawn(slot)
    return true
  }
  function dropOthers(slot) {
    for (let m = 1; m < record.masks.length; m++) {
      const masks = record.masks[m]
      ${dropComponentsSource('masks', 'm', LEAVE)}
    }
  }
  return function despawn(slot) {
    const generation = generations[slot]
    if (!(${IS_PLAIN} && generation !== ${Handle.MaxGeneration})) return false
    if (space.despawnsAreWatched === true && !announce(slot)) return false
    ${dropComponentsSource('firstMasks', '0', LEAVE)}
    if (record.hasMoreMasks === true) dropOthers(slot)
    ${GIVE_SOURCE}
    ${flip('alive')}
    generations[slot] = -generation
    return true
  }`
