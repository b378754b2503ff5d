import type * as Becsy from '@lastolivegames/becsy'

// The perf build leaves out becsy's run-time checks. It has the same API, but no type declarations of its own.
const PERF_BUILD = '@lastolivegames/becsy/lib/perf.js'
const { System, Type, World }: typeof Becsy = await import(PERF_BUILD)

export type Entities = readonly Becsy.Entity[]

// A component class belongs to one world, so each world makes its own.
export const tag = () => class {}
export const integer = () =>
  class {
    static schema = { value: Type.int32 }
    declare value: number
  }
export const vector = () =>
  class {
    static schema = { x: Type.float32, y: Type.float32 }
    declare x: number
    declare y: number
  }

export interface SystemPlan {
  with: Becsy.ComponentType<object>[]
  without?: Becsy.ComponentType<object>[]
  run(entities: Entities, system: Becsy.System): void
}

/** A world whose systems run in the order given, and a way to see what each system matches. */
export async function createWorld(capacity: number, components: Becsy.ComponentType<object>[], plans: SystemPlan[]) {
  const queries: Becsy.Query[] = []
  const systems: Becsy.SystemType<Becsy.System>[] = []
  for (const [index, { with: all, without = [], run }] of plans.entries()) {
    class Planned extends System {
      readonly matches = this.query((q) => q.current.with(...all).without(...without).usingAll.write)
      constructor() {
        super()
        queries[index] = this.matches
        if (index > 0) this.schedule((s) => s.after(systems[index - 1]))
      }
      override execute() {
        run(this.matches.current, this)
      }
    }
    systems.push(Planned)
  }
  const world = await World.create({
    defs: [components, systems],
    maxEntities: capacity,
    maxLimboComponents: capacity * 2,
    maxShapeChangesPerFrame: capacity * 6,
    // Indexed by entity id, which is becsy's fastest storage.
    defaultComponentStorage: 'sparse',
  })
  // A query is brought up to date before its system runs, so it still lists those that the last run took out.
  const matchesOf = (index: number) =>
    queries[index].current.filter((entity) => entity.alive && entity.hasAllOf(...plans[index].with))
  return { world, matchesOf }
}
