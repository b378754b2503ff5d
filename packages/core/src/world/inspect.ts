import type { FieldType } from '../component/fields'
import type { Entity } from '../entity/entity'
import { checkInteger, checkOptions } from '../errors/arguments'
import { show } from '../errors/wording'
import { countBits } from '../query/ranges'
import { type Stage, stageOf } from '../schedule/system'
import type { Engine } from './engine'

/** The settings of `world.inspect`. */
export interface InspectOptions {
  /**
   * How many entities to list with their values. Pass 0 when you call it every frame.
   *
   * @defaultValue all
   */
  maxEntities?: number
}

/** A picture of a world, as plain JSON. */
export interface Inspection {
  /** Finished ticks. */
  tick: number
  /** The most entities that it can hold. */
  capacity: number
  /** How many are alive. */
  entityCount: number
  /** In slot order. Objects, and numbers that JSON lacks, appear as short descriptions. */
  entities: {
    /** Its handle. */
    entity: Entity
    /** Its column index. */
    slot: number
    /** Its values, by component and field. */
    components: Record<string, Record<string, string | number | boolean>>
  }[]
  /** Every component that the world has seen. */
  components: {
    /** Its name. */
    name: string
    /** How many entities have it. */
    count: number
    /** The type of each field. */
    fields: Record<string, FieldType>
  }[]
  /** Every query that has been made. */
  queries: {
    /** Its terms, as in `"Position", not("Frozen")`. */
    terms: string
    /** How many entities match. */
    count: number
  }[]
  /** The names of the resources in use. */
  resources: string[]
  /** In the order that they run. */
  systems: {
    /** Its name. */
    name: string
    /** Its stage. */
    stage: Stage
    /** False after `disableSystem`. */
    enabled: boolean
    /** Present while profiling is on. */
    timing?: {
      /** Runs since profiling was turned on. */
      runs: number
      /** What the latest of them took. */
      lastMs: number
      /** What they took together. */
      totalMs: number
    }
  }[]
}

export function inspect(engine: Engine, options: InspectOptions): Inspection {
  checkOptions('inspect', options, ['maxEntities'])
  const { entities, space } = engine
  const { maxEntities = space.capacity } = options
  checkInteger('maxEntities', maxEntities, 0)
  const stores = [...engine.stores.byName.values()]
  const listed: Inspection['entities'] = []
  for (let slot = 1; slot <= entities.highest && listed.length < maxEntities; slot++) {
    if (!entities.alive.has(slot)) continue
    const components = stores
      .filter((store) => store.members.has(slot))
      .map((store) => [store.name, byField(store.layout.names, (field) => toJson(store.cell(field, slot)))])
    listed.push({ entity: entities.entityAt(slot), slot, components: Object.fromEntries(components) })
  }
  return {
    tick: engine.phase.tick,
    capacity: space.capacity,
    entityCount: entities.count,
    entities: listed,
    components: stores.map(({ name, members, layout }) => ({
      name,
      count: members.usedBits().reduce((sum, word) => sum + countBits(word), 0),
      fields: byField(layout.names, (field) => layout.fields[field].type),
    })),
    queries: [...engine.queries.known].map(([terms, { count }]) => ({ terms, count })),
    resources: [...engine.resources.byName.keys()],
    systems: engine.schedule.inOrder().map(({ system, enabled, timing }) => ({
      name: system.name,
      stage: stageOf(system),
      enabled,
      ...(engine.runner.now && { timing: { ...timing } }),
    })),
  }
}

function byField<T>(names: readonly string[], value: (field: number) => T): Record<string, T> {
  return Object.fromEntries(names.map((name, field) => [name, value(field)]))
}

function toJson(value: unknown): string | number | boolean {
  if (typeof value === 'string' || typeof value === 'boolean') return value
  return Number.isFinite(value) ? (value as number) + 0 : show(value)
}
