import { REPLAY_ACCESS_VERSION, type ReplayAccess } from '../api/replay-access'
import type { World } from '../api/world'
import type { AnyComponent, RowPart } from '../component/component'
import { Journal } from '../context/journal'
import { Phase } from '../context/phase'
import { StepObservers } from '../context/step-observers'
import { Entities } from '../entity/entities'
import { Events } from '../event/events'
import { Interpolation } from '../interpolation/interpolation'
import { Bulk } from '../mutation/bulk'
import { Hooks } from '../mutation/hooks'
import { Insertion } from '../mutation/insertion'
import { Removal } from '../mutation/removal'
import { Structure } from '../mutation/structure'
import { Queries } from '../query/queries'
import type { Term } from '../query/terms'
import { SeededRandom } from '../random/random'
import { Relations } from '../relation/relations'
import { Resources } from '../resource/resources'
import { Runner } from '../schedule/runner'
import { Schedule } from '../schedule/schedule'
import { SlotSpace } from '../slots/slot-space'
import { SuppliedMemory } from '../slots/supplied-memory'
import { ComponentState } from '../state/component-state'
import { CustomStates } from '../state/custom-state'
import { EntityState } from '../state/entity-state'
import { Snapshots } from '../state/snapshots'
import { State } from '../state/state'
import { Stores } from '../store/stores'
import { Trackers } from '../tracking/trackers'
import { EscapementQuery } from './query-facade'

export interface Settings {
  readonly capacity: number
  readonly seed: number | string
  readonly components: readonly AnyComponent[]
  readonly generateCode: boolean
  readonly allocate: ((byteLength: number) => Uint8Array) | undefined
}

/** Builds a world's parts and wires them together. Each depends only on those above it. */
export class Engine {
  readonly phase = new Phase()
  readonly journal = new Journal()
  readonly resources = new Resources()
  readonly observers = new StepObservers()
  readonly events = new Events(this.phase, this.journal, this.observers)
  readonly customStates = new CustomStates(this.phase)
  readonly random: SeededRandom
  readonly space: SlotSpace
  readonly entities: Entities
  readonly stores: Stores
  readonly queries: Queries
  readonly trackers: Trackers
  readonly structure: Structure
  readonly hooks: Hooks
  readonly removal: Removal
  readonly insertion: Insertion
  readonly bulk: Bulk
  readonly relations: Relations
  readonly interpolation: Interpolation
  readonly schedule: Schedule
  readonly runner: Runner
  readonly snapshots: Snapshots
  readonly replayAccess: ReplayAccess
  readonly generateCode: boolean
  private readonly knownQueries = new Map<string, EscapementQuery>()

  constructor(world: World, { capacity, seed, components, generateCode, allocate }: Settings) {
    this.generateCode = generateCode
    const { phase, journal, observers, events, resources } = this
    this.random = new SeededRandom(seed, journal)
    const types = components.flatMap((component) => (component as Partial<RowPart> | undefined)?.layout?.types ?? [])
    this.space = new SlotSpace(capacity, allocate ? [] : types.map(({ array }) => array?.BYTES_PER_ELEMENT ?? 0))
    if (allocate) this.space.memory = new SuppliedMemory(allocate)
    this.entities = new Entities(this.space, journal)
    const { entities } = this
    this.stores = new Stores(this.space, entities.record)
    const { stores } = this
    for (const component of components) stores.of(component)
    this.queries = new Queries(entities, stores)
    this.structure = new Structure(entities, stores, journal)
    this.trackers = new Trackers(phase, entities, stores, this.queries, this.structure)
    this.hooks = new Hooks(entities, journal)
    const { structure, hooks } = this
    this.removal = new Removal(entities, stores, structure, hooks, journal)
    this.insertion = new Insertion(entities, stores, structure, hooks, this.removal, journal)
    this.bulk = new Bulk(entities, stores, journal, structure, this.insertion, this.removal)
    this.relations = new Relations({ entities, journal, removal: this.removal }, structure)
    this.interpolation = new Interpolation(entities)
    this.schedule = new Schedule(world, phase)
    this.runner = new Runner(
      world,
      phase,
      journal,
      observers,
      this.space,
      structure,
      events,
      this.interpolation,
      this.schedule,
    )
    // A restore goes in this order, since inboxes need the components back. The user's state comes last.
    const state = new State(
      [
        phase,
        this.random,
        new EntityState(entities, structure, journal),
        new ComponentState(entities, stores, structure),
        this.relations,
        resources,
        events,
        this.schedule,
      ],
      this.random,
      this.customStates,
    )
    this.snapshots = new Snapshots(state, phase, journal, observers)
    const { runner, snapshots } = this
    this.replayAccess = {
      version: REPLAY_ACCESS_VERSION,
      phase,
      queue: events,
      observers,
      schedule: this.schedule,
      runner,
      state,
      snapshots,
      interpolation: this.interpolation,
      step: (stepMs) => runner.step(stepMs),
      requireRest: (what, rewriting) => snapshots.requireRest(what, rewriting),
      capture: (spare) => state.capture(spare),
      load: (saved, trusted) => snapshots.load(saved, trusted),
      descriptors: () => ({
        components: Array.from(stores.byName.values(), ({ layout }) => layout.component as AnyComponent),
        relations: Array.from(this.relations.byName.values(), ({ descriptor }) => descriptor),
        resources: Array.from(resources.byName.values(), ({ resource }) => resource),
      }),
    }
  }

  /** The same conditions and records give the same query. */
  query(terms: readonly Term[]): EscapementQuery {
    const matches = this.queries.of(terms)
    const records = this.queries.recordsOf(terms)
    let key = matches.terms
    for (const { store, readOnly, optional } of records)
      key += `\0${store.membership.id}${readOnly ? 'r' : ''}${optional ? '?' : ''}`
    let query = this.knownQueries.get(key)
    if (!query) {
      const { generateCode, phase, journal, entities, stores, structure, insertion, bulk, relations } = this
      query = new EscapementQuery(matches, records, {
        generateCode,
        phase,
        journal,
        entities,
        stores,
        structure,
        insertion,
        bulk,
        relations,
      })
      this.knownQueries.set(key, query)
    }
    return query
  }
}
