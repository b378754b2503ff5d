import type { IterationPlan } from '../../cases/iteration'
import type { Trial } from '../../contender'
import { createWorld, type Entities, integer } from './world'

export async function iteration({ components, entities, systems }: IterationPlan): Promise<Trial> {
  const named = Object.fromEntries(components.map((name) => [name, integer()]))
  const { A, B, C, D, E, Z, Data } = named
  // Written out one by one: each component has accessors of its own, which a shared loop could not inline.
  const loops: Record<string, (matches: Entities) => void> = {
    A(matches) {
      for (let i = 0, n = matches.length; i < n; i++) matches[i].write(A).value += 1
    },
    B(matches) {
      for (let i = 0, n = matches.length; i < n; i++) matches[i].write(B).value += 1
    },
    C(matches) {
      for (let i = 0, n = matches.length; i < n; i++) matches[i].write(C).value += 1
    },
    D(matches) {
      for (let i = 0, n = matches.length; i < n; i++) matches[i].write(D).value += 1
    },
    E(matches) {
      for (let i = 0, n = matches.length; i < n; i++) matches[i].write(E).value += 1
    },
    Z(matches) {
      for (let i = 0, n = matches.length; i < n; i++) matches[i].write(Z).value += 1
    },
    Data(matches) {
      for (let i = 0, n = matches.length; i < n; i++) matches[i].write(Data).value += 1
    },
    AB(matches) {
      for (let i = 0, n = matches.length; i < n; i++) {
        const a = matches[i].write(A)
        const b = matches[i].write(B)
        const held = a.value
        a.value = b.value + 1
        b.value = held
      }
    },
    CD(matches) {
      for (let i = 0, n = matches.length; i < n; i++) {
        const c = matches[i].write(C)
        const d = matches[i].write(D)
        const held = c.value
        c.value = d.value + 1
        d.value = held
      }
    },
    CE(matches) {
      for (let i = 0, n = matches.length; i < n; i++) {
        const c = matches[i].write(C)
        const e = matches[i].write(E)
        const held = c.value
        c.value = e.value + 1
        e.value = held
      }
    },
  }

  const plans = systems.map((names) => ({ with: names.map((name) => named[name]), run: loops[names.join('')] }))
  const { world, matchesOf } = await createWorld(entities.length, Object.values(named), plans)
  for (const values of entities) {
    world.createEntity(...Object.entries(values).flatMap(([name, value]) => [named[name], { value }]))
  }
  return {
    tick: () => world.execute(),
    read: () =>
      plans.flatMap((plan, index) =>
        matchesOf(index).map((entity) => [index, ...plan.with.map((type) => entity.read(type).value)]),
      ),
  }
}
