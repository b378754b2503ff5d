import type { ReplayAccess } from '../../api/replay-access'
import type { AnyComponent, RowPart } from '../../component/component'
import { badArgument } from '../../errors/arguments'
import { fail } from '../../errors/core-error'
import { decodeData } from '../../format/data'
import type { Image } from '../../format/image'
import { sectionKey } from '../../format/section-key'
import type { Resource } from '../../resource/resource'
import type { Entity } from '../../slots/entity'
import { equal } from '../diff/difference'
import { cellIn } from './cell'
import { captureInTick, withFirstValues } from './images'
import type { KeptTicks } from './kept-ticks'
import { runTrial, type TickStart } from './trial'

/** A value to ask about: a field of an entity, or a resource. */
export type Watched = (
  | {
      /** The entity. */
      readonly entity: Entity
      /** One of its components. */
      readonly component: AnyComponent
      /** The name of the field. */
      readonly field: string
    }
  | {
      /** The resource. */
      readonly resource: Resource<unknown>
    }
) & {
  /** For an object, the keys that lead to one value in its saved data. */
  readonly path?: readonly string[]
}

/** The latest change to a value. */
export interface LastChange {
  /** The tick in which it changed or, if that was between ticks, the tick before. */
  readonly tick: number
  /** The system that changed it; `undefined` for a tick hook, for code outside the tick, or if the tick does not repeat. */
  readonly system: string | undefined
  /** The value before; `undefined` if there was none. */
  readonly from: unknown
  /** The value after; `undefined` if there is none. */
  readonly to: unknown
}

type Read = (image: Image) => unknown

/** Reads the value in the kept states, which is cheap, and runs only the one tick in which it changed. */
export function findLastChange(access: ReplayAccess, kept: KeptTicks, watched: Watched): LastChange | undefined {
  const read = readerOf(access, watched)
  const present = read(access.capture().image)
  for (let tick = access.phase.tick - 1; tick >= kept.firstTick; tick--) {
    const start = kept.startOf(tick)
    if (!equal(read(start.saved.image), present)) return { tick, ...lastWrite(access, start, read, present) }
  }
  return undefined
}

function lastWrite(access: ReplayAccess, start: TickStart, read: Read, present: unknown): Omit<LastChange, 'tick'> {
  let image = start.saved.image
  let last = { system: undefined as string | undefined, from: undefined as unknown, to: read(image) }
  function look(system?: string): void {
    image = captureInTick(access, image)
    const value = read(image)
    if (!equal(value, last.to)) last = { system, from: last.to, to: value }
  }
  const inputs: TickStart['inputs'] = (waiting) => {
    look()
    return start.inputs(waiting)
  }
  runTrial(access, { ...start, inputs }, { afterSystem: look, afterStep: look })
  return equal(last.to, present) ? last : { system: undefined, from: last.to, to: present }
}

function readerOf(access: ReplayAccess, watched: Watched): Read {
  if (typeof watched !== 'object' || !watched)
    badArgument('The value to ask about', '{ entity, component, field } or { resource }', watched)
  const read = 'resource' in watched ? resourceReader(access, watched.resource) : fieldReader(watched)
  const { path = [] } = watched
  return (image) => path.reduce(childOf, read(image))
}

function childOf(value: unknown, key: string): unknown {
  if (value instanceof Map) return [...value].find(([name]) => String(name) === key)?.[1]
  return (value as Record<string, unknown> | undefined)?.[key]
}

function resourceReader(access: ReplayAccess, resource: Resource<unknown>): Read {
  if (typeof resource?.create !== 'function') badArgument('A resource', 'the result of resource()', resource)
  if (resource.transient) refuseTransient(`Resource "${resource.name}"`)
  const key = sectionKey.resource(resource.name)
  const first = withFirstValues(access, new Map()).get(key)
  return (image) => {
    const bytes = image.get(key) ?? first
    return bytes && decodeData(bytes)
  }
}

function fieldReader({ entity, component, field }: Extract<Watched, { field: string }>): Read {
  const layout = (component as Partial<RowPart> | undefined)?.layout
  if (!layout) badArgument('A component', 'the result of component()', component)
  if (!Number.isSafeInteger(entity)) badArgument('An entity', 'the result of world.spawn()', entity)
  const index = layout.indexOf(field)
  if (layout.transient || layout.fields[index].transient) refuseTransient(`${layout.name}.${field}`)
  return (image) => cellIn(image, entity, layout.name, field, layout.types[index])
}

function refuseTransient(what: string): never {
  fail('invalid-argument', `${what} is transient, so its past is not kept.`)
}
