import type { AnyComponent } from '../component/component'

/** The world that owns a bitECS world. What is done through bitECS's functions ends up here. */
export interface BitecsHost {
  /** The slots that have an entity. */
  living(): number[]
  /** The slot that `spawn` will use. */
  nextSlot(): number
  spawn(): void
  despawn(slot: number): void
  /** Throws if the world has a component of that name with another shape. */
  use(component: AnyComponent): void
  add(slot: number, component: AnyComponent, values: unknown): void
  set(slot: number, component: AnyComponent, values: unknown): void
  get(slot: number, component: AnyComponent): object
  remove(slot: number, component: AnyComponent): void
}
