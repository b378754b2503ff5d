import type { World } from '../api/world'
import type { AnyComponent, RowPart } from '../component/component'
import { Journal } from '../context/journal'
import { Phase } from '../context/phase'
import { StepObservers } from '../context/step-observers'
import { Entities } from '../entity/entities'
import { Events } from '../event/events'
import type { StatePart } from '../format/image'
import { Interpolation } from '../interpolation/interpolation'
import { FastPaths } from '../mutation/fast-paths'
import { Hooks } from '../mutation/hooks'
import { Insertion } from '../mutation/insertion'
import { Removal } from '../mutation/removal'
import { Structure } from '../mutation/structure'
import { Values } from '../mutation/values'
import { Queries } from '../query/queries'
import { QueryCache } from '../query/query-cache'
import type { Term } from '../query/terms'
import { SeededRandom } from '../random/random'
import { Relations } from '../relation/relations'
import { Resources } from '../resource/resources'
import { FrameAudit } from '../schedule/frame-audit'
import { Runner } from '../schedule/runner'
import { Schedule } from '../schedule/schedule'
import type { Entity } from '../slots/entity'
import { SlotSpace } from '../slots/slot-space'
import { SuppliedMemory } from '../slots/supplied-memory'
import { CustomStates } from '../state/custom-state'
import { State } from '../state/state'
import { TableState } from '../state/table-state'
import type { Store } from '../store/store'
import { Stores } from '../store/stores'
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
  readonly events: Events
  readonly customStates = new CustomStates(this.phase)
  readonly random: SeededRandom
  readonly space: SlotSpace
  readonly entities: Entities
  readonly stores: Stores
  readonly queries: Queries
  readonly structure: Structure
  readonly hooks: Hooks
  readonly fastPaths: FastPaths = new FastPaths(this)
  readonly removal: Removal
  readonly insertion: Insertion
  readonly values: Values
  readonly relations: Relations
  readonly schedule: Schedule
  readonly runner: Runner
  readonly tables: TableState
  /** What else holds state, in the order of a restore: a system's backlog needs the components back. */
  readonly parts: readonly StatePart[]
  readonly state: State
  readonly generateCode: boolean
  readonly audit: FrameAudit = new FrameAudit(this)
  readonly interpolations = new Map<Store, Interpolation>()
  readonly teleported = new Set<(entity: Entity, store: Store) => void>()
  /** What features keep for this world. They go by name, so that two copies of the package find the same. */
  readonly features = new Map<string, unknown>()
  /** See `claimTime`. */
  timeClaim: { readonly owner: string } | undefined = undefined
  queryCache: QueryCache<EscapementQuery>
  readonly knownQueries = new Map<string, EscapementQuery>()

  constructor(world: World, { capacity, seed, components, generateCode, allocate }: Settings) {
    this.generateCode = generateCode
    this.events = new Events(this.phase, this.journal, this.observers, world)
    const { phase, journal, observers, events, resources } = this
    this.random = new SeededRandom(seed, journal, phase)
    const types = components.flatMap((component) => (component as Partial<RowPart> | undefined)?.layout?.types ?? [])
    this.space = new SlotSpace(capacity, allocate ? [] : types.map(({ array }) => array?.BYTES_PER_ELEMENT ?? 0))
    if (allocate) this.space.memory = new SuppliedMemory(allocate)
    this.entities = new Entities(this.space, journal)
    const { entities } = this
    this.stores = new Stores(this.space, entities.record)
    const { stores } = this
    for (const component of components) stores.of(component)
    this.queries = new Queries(entities, stores)
    this.queryCache = new QueryCache(stores)
    this.structure = new Structure(entities, stores, journal)
    this.hooks = new Hooks(entities, journal)
    const { structure, hooks } = this
    this.removal = new Removal(entities, stores, structure, hooks, journal, phase, this.fastPaths)
    this.values = new Values(entities, structure, this.removal, journal, phase, this.fastPaths)
    this.insertion = new Insertion(
      entities,
      stores,
      structure,
      hooks,
      this.removal,
      this.values,
      journal,
      phase,
      this.fastPaths,
    )
    this.relations = new Relations(this, structure)
    this.schedule = new Schedule(world, phase)
    this.runner = new Runner(world, phase, journal, observers, this.space, structure, events, this.schedule, this.audit)
    this.tables = new TableState(entities, stores, structure)
    this.parts = [phase, this.random, this.relations, resources, events, this.schedule]
    this.state = new State(this)
  }

  /** It installs itself when a component is first interpolated. */
  interpolation(component: AnyComponent): Interpolation {
    const store = this.stores.of(component)
    const known = this.interpolations.get(store)
    if (known) return known
    const made = new Interpolation(store, this.queries.of([component]))
    // The frame that is under way, if any, has done its blending.
    made.blend(1)
    this.interpolations.set(store, made)
    this.runner.beforeTick.add(() => made.beforeTick())
    this.runner.beforeFrame.add((alpha) => {
      made.blend(alpha)
      for (const observer of this.observers.list) observer.blended?.(store.name, made.byName, alpha)
    })
    this.state.afterRestore.add(() => made.teleportAll())
    return made
  }

  /** The same conditions and records give the same query. */
  query(terms: readonly Term[]): EscapementQuery {
    return this.queryCache.get(terms) ?? this.findQuery(terms)
  }

  private findQuery(terms: readonly Term[]): EscapementQuery {
    const matches = this.queries.of(terms)
    const records = this.queries.recordsOf(terms)
    let key = matches.terms
    for (const { store, readOnly, optional } of records)
      key += `\0${store.membership.id}${readOnly ? 'r' : ''}${optional ? '?' : ''}`
    let query = this.knownQueries.get(key)
    if (!query) {
      query = new EscapementQuery(matches, records, this)
      this.knownQueries.set(key, query)
    }
    this.queryCache.set(terms, query)
    return query
  }
}
