/**
 * The world: entities, components, queries, systems and events.
 *
 * @packageDocumentation
 */
export {
  type AnyComponent,
  type Columns,
  type Component,
  type ComponentOptions,
  type ComponentValues,
  component,
  type Schema,
  type Values,
} from './component/component'
export {
  bool,
  type EntityColumn,
  entity,
  type Field,
  type FieldType,
  type FieldWithDefault,
  f32,
  f64,
  i8,
  i16,
  i32,
  object,
  type RelationOptions,
  string,
  u8,
  u16,
  u32,
} from './component/fields'
export { type Part, type Prefab, prefab } from './component/prefab'
export { type Entity, NO_ENTITY, type Slot, type SlotLike } from './entity/entity'
export { CoreError, type CoreErrorCode } from './errors/core-error'
export { type EventOptions, type EventReader, type EventType, event, type ReaderOptions } from './event/event'
export type { InterpolatedColumns } from './interpolation/interpolation'
export type { Changes } from './query/changes'
export type { Query } from './query/query'
export { anyOf, type Filter, not, type Term } from './query/terms'
export type { Random } from './random/random'
export { ChildOf } from './relation/child-of'
export { type Resource, type ResourceHandle, resource } from './resource/resource'
export {
  type Stage,
  type System,
  type SystemContext,
  type SystemInstance,
  type SystemOptions,
  type SystemRef,
  type SystemSetup,
  system,
} from './schedule/system'
export { type Codec, plainData, type SaveOptions } from './state/codec'
export type { CustomState } from './state/custom-state'
export { createWorld, type WorldOptions } from './world/create-world'
export type { Inspection, InspectOptions } from './world/inspect'
export type { World } from './world/world'
