import { ComponentState } from '../component/component-state'
import { Stores } from '../component/stores'
import { Entities } from '../entity/entities'
import { EntityState } from '../entity/entity-state'
import { Events } from '../event/events'
import { Interpolation } from '../interpolation/interpolation'
import { Hooks } from '../mutation/hooks'
import { Insertion } from '../mutation/insertion'
import { Journal } from '../mutation/journal'
import { Removal } from '../mutation/removal'
import { Structure } from '../mutation/structure'
import { Queries } from '../query/queries'
import { Space } from '../query/space'
import { SeededRandom } from '../random/random'
import { Resources } from '../resource/resources'
import { Phase } from '../schedule/phase'
import { Runner } from '../schedule/runner'
import { Schedule } from '../schedule/schedule'
import { CustomStates } from '../state/custom-state'
import { Snapshots } from '../state/snapshots'
import { State } from '../state/state'
import type { World } from './world'

/** Where a world keeps its parts, for the replay tools. Registered, so that the ESM and CJS builds agree on it. */
export const ENGINE = Symbol.for('escapement.engine')

/** Builds a world's parts and wires them together. Each depends only on those above it. */
export class Engine {
  readonly phase = new Phase()
  readonly journal = new Journal()
  readonly resources = new Resources()
  readonly events = new Events(this.phase, this.journal)
  readonly customStates = new CustomStates(this.phase)
  readonly random: SeededRandom
  readonly space: Space
  readonly entities: Entities
  readonly stores: Stores
  readonly queries: Queries
  readonly structure: Structure
  readonly hooks: Hooks
  readonly removal: Removal
  readonly insertion: Insertion
  readonly interpolation: Interpolation
  readonly schedule: Schedule
  readonly runner: Runner
  readonly state: State
  readonly snapshots: Snapshots

  constructor(
    readonly world: World,
    capacity: number,
    seed: number | string,
  ) {
    const { phase, journal } = this
    this.random = new SeededRandom(seed, journal)
    this.space = new Space(capacity)
    this.entities = new Entities(this.space)
    const { entities } = this
    this.stores = new Stores(this.space, entities.ledger)
    const { stores } = this
    this.queries = new Queries(entities, stores)
    this.structure = new Structure(entities, stores, journal)
    this.hooks = new Hooks(entities, journal)
    const { structure, hooks } = this
    this.removal = new Removal(entities, stores, structure, hooks)
    this.insertion = new Insertion(entities, stores, structure, hooks, this.removal, journal)
    this.interpolation = new Interpolation(entities)
    this.schedule = new Schedule(world, phase)
    this.runner = new Runner(this)
    // A restore goes in this order: inboxes need the components back, and the user's state needs everything.
    this.state = new State([
      phase,
      this.random,
      new EntityState(entities, structure),
      new ComponentState(entities, stores, structure),
      this.resources,
      this.events,
      this.schedule,
      this.customStates,
    ])
    this.snapshots = new Snapshots(this)
  }
}
