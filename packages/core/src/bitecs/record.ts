import { $internal, createWorld, type InternalWorld, type World, type WorldContext } from 'bitecs'
import type { Journal } from '../context/journal'
import type { UndoLog } from '../errors/undo-log'
import { lowestBit } from '../slots/ranges'
import type { SlotBatch } from '../slots/slot-batch'
import type { SlotSpace } from '../slots/slot-space'
import { Bridge } from './bridge'
import type { BitecsHost } from './host'
import { refusePlainComponents } from './plain-components'

export const FLAGS_PER_MASK = 31

/** Where one component's members are recorded. Only `id` means anything outside this folder. */
export interface Membership {
  /** Counts up from 0 in each world. */
  readonly id: number
  readonly component: object
  readonly masks: Int32Array
  readonly flag: number
}

/**
 * The bitECS world: the record of which components each slot has. This folder is the only one that talks to bitECS, and
 * `contract.test.ts` pins the layout that it relies on.
 *
 * Until `world.bitecs` is first read, nobody can have a bitECS query or observer, so changes are written straight to
 * the masks, and its index of entities can wait. From then on they go through the bridge. That index lists the living
 * alone: bitECS would reuse a slot at once, where we may have to hold it back.
 */
export class BitecsRecord {
  readonly masks: WorldContext['entityMasks']
  /** Whether there are too many components for the first mask. V8 can compile this away, but not the length of `masks`. */
  hasMoreMasks = false
  /** Present once the user has the bitECS world. */
  private bridge: Bridge | undefined = undefined
  /** Components that bitECS has yet to hear of. Its entry for one is half of what a component costs the heap. */
  private readonly unannounced: object[] = []
  private readonly context = (createWorld() as InternalWorld)[$internal]

  constructor(
    private readonly space: SlotSpace,
    private readonly journal: Journal,
  ) {
    this.masks = this.context.entityMasks
  }

  expose(host: BitecsHost): World {
    if (!this.bridge) {
      const living = host.living()
      const bridge = new Bridge(this.context, this.journal, host, living)
      const masks = this.masks.splice(0, Number.POSITIVE_INFINITY, [])
      const registered = this.unannounced.splice(0).map((component) => bridge.register(component))
      Object.assign(this.masks, masks)
      for (const slot of living) {
        const held = registered.filter((data) => this.masks[data.generationId][slot] & data.bitflag)
        bridge.adopt(
          slot,
          held.map((data) => data.ref),
        )
      }
      this.bridge = bridge
      this.journal.observer = bridge.notifications
    }
    return this.bridge.world
  }

  register(component: object): Membership {
    if (!this.bridge) {
      const id = this.unannounced.push(component) - 1
      return {
        id,
        component,
        masks: this.typedMasks(Math.floor(id / FLAGS_PER_MASK)),
        flag: 1 << (id % FLAGS_PER_MASK),
      }
    }
    const data = this.bridge.register(component)
    return { id: data.id, component, masks: this.typedMasks(data.generationId), flag: data.bitflag }
  }

  addEntity(slot: number): void {
    this.bridge?.addEntity(slot)
  }

  /** Its components must have been dropped. */
  removeEntity(slot: number): void {
    this.bridge?.removeEntity(slot)
  }

  addComponent(slot: number, { component, masks, flag }: Membership): void {
    if (this.bridge === undefined) masks[slot] |= flag
    else this.bridge.addComponent(slot, component)
  }

  removeComponent(slot: number, { component, masks, flag }: Membership): void {
    if (this.bridge === undefined) masks[slot] &= ~flag
    else this.bridge.removeComponent(slot, component)
  }

  /** `addComponent` or `removeComponent` for many slots. There must be no observer. */
  setComponentOfAll({ slots, start, alike }: SlotBatch, { masks, flag }: Membership, present: boolean): void {
    const bit = present ? flag : 0
    if (start !== 0 && alike) masks.fill((masks[start] & ~flag) | bit, start, start + slots.length)
    else if (start !== 0)
      for (let slot = start | 0, end = (start + slots.length) | 0; slot < end; slot++)
        masks[slot] = (masks[slot] & ~flag) | bit
    else for (let i = 0; i < slots.length; i++) masks[slots[i]] = (masks[slots[i]] & ~flag) | bit
  }

  /** There must be no observer. */
  dropComponentsOfAll({ slots, start }: SlotBatch): void {
    for (const masks of this.masks) {
      if (start !== 0) masks.fill(0, start, start + slots.length)
      else for (let i = 0; i < slots.length; i++) masks[slots[i]] = 0
    }
  }

  /** Runs bitECS's observers for a component that is about to go. Like hooks, they may change anything. */
  announceRemoval(slot: number, { component }: Membership): void {
    this.bridge?.announceRemoval(slot, component)
  }

  /** The same for an entity, whose bitECS relations end here too. */
  announceDespawn(slot: number): void {
    this.bridge?.announceDespawn(slot)
  }

  /** Names each component of a slot whose entity is about to be removed. */
  dropComponents(slot: number, listener: { dropped(id: number, slot: number): void }): void {
    const { masks, bridge } = this
    bridge?.beforeDrop(slot)
    for (let m = 0; m < masks.length; m++) {
      const held = masks[m][slot] | 0
      if (held === 0) continue
      // bitECS clears the masks when it removes the entity.
      if (bridge === undefined) masks[m][slot] = 0
      for (let mask = held; mask !== 0; mask &= mask - 1) listener.dropped(m * FLAGS_PER_MASK + lowestBit(mask), slot)
    }
  }

  /** Notes how to give back the plain bitECS components that entities lose in a restore that fails. */
  checkpointPlainComponents(undo: UndoLog): void {
    if (this.bridge) undo.push(this.bridge.checkpointPlainComponents())
  }

  refusePlainComponents(): void {
    if (this.bridge) refusePlainComponents(this.context)
  }

  typedMasks(index: number): Int32Array {
    if (index > 0) this.hasMoreMasks = true
    const old = this.masks[index] ?? []
    if (!Array.isArray(old)) return old
    const typed = this.space.column(Int32Array)
    typed.set(old)
    this.masks[index] = typed as unknown as number[]
    return typed
  }
}

/** What `dropComponents` does for one of the masks, as source for a world with no bridge. It runs `body` with each `id`. */
export const dropComponentsSource = (
  masks: string,
  index: string,
  body: string,
): string => `let mask = ${masks}[slot] | 0
  for (${masks}[slot] = 0; mask !== 0; mask &= mask - 1) {
    const id = ${index} * ${FLAGS_PER_MASK} + 31 - Math.clz32(mask & -mask)
    ${body}
  }`
