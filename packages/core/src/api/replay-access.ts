import type { AnyComponent } from '../component/component'
import type { AnyRelation } from '../component/relation-types'
import type { Input, StepObservers } from '../context/step-observers'
import type { EventType } from '../event/event'
import type { Image, Saved, StatePart } from '../format/image'
import type { SavedInput } from '../format/sections'
import type { Resource } from '../resource/resource'
import type { System } from './system'

/** The method that gives a world's {@link ReplayAccess}. Registered, so that every copy of the package agrees on it. */
export const REPLAY_ACCESS = Symbol.for('escapement.replayAccess')

/** Goes up whenever {@link ReplayAccess} changes, since a program can hold copies of core from two releases. */
export const REPLAY_ACCESS_VERSION = 1

/** The inputs that wait for the next tick. */
export interface InputQueue {
  readonly inputs: readonly Input[]
  replaceInputs(inputs: readonly Input[]): void
  /** Refuses an input from a file that could not be delivered. */
  checkSaved(input: SavedInput): void
  /** Encodes an input of an event that the world knows. */
  encode(input: Input): SavedInput
  /** Makes the event known to the world, and encodes an input of it, or refuses one that would not decode. */
  encodePayload(event: EventType<unknown>, payload: unknown): SavedInput
}

/** A system as one world has it. */
export interface ScheduledSystem {
  readonly system: System
  /** Whether the pass under way found it disabled, or `runIf` said no. */
  readonly skipped: boolean
  timing: { runs: number; lastMs: number; totalMs: number }
}

/** All that `@escapement/core/replay` may do to a world beyond its public methods. */
export interface ReplayAccess {
  readonly version: number
  readonly phase: { readonly tick: number; readonly inTick: boolean; rerun: boolean; firstKeptTick: number }
  readonly queue: InputQueue
  readonly observers: StepObservers
  /** Ticks run the list `step`. One that is put in its place holds until the schedule next changes. */
  readonly schedule: { passes(): { step: readonly ScheduledSystem[] } }
  /** `now` is the clock of `world.profile`. */
  readonly runner: { readonly now: (() => number) | undefined }
  /** Every part of the state but the user's custom states. */
  readonly state: { readonly parts: readonly StatePart[] }
  /** `restored` holds the `onRestore` hooks. */
  readonly snapshots: { readonly restored: { notifyAll(tick: number): void } }
  /** `beforeTick` makes frames blend from the present values. */
  readonly interpolation: { beforeTick(): void }
  step(stepMs: number): void
  /** Throws unless the state may be read now or, if `rewriting`, replaced. */
  requireRest(what: string, rewriting: boolean): void
  /** See {@link Capture} for `spare`. */
  capture(spare?: Image): Saved
  /** `trusted` is for a moment of this world's own past, which never left memory. */
  load(saved: Saved, trusted: boolean): void
  /** The components, relations and resources that the world has met. */
  descriptors(): { components: AnyComponent[]; relations: AnyRelation[]; resources: Resource<unknown>[] }
}
