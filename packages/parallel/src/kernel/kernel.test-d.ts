import { component, entity, f32, string, u8 } from '@escapement/core'
import { expectTypeOf } from 'vitest'
import { kernel } from '..'

const Body = component('Body', { mass: f32, label: string, parent: entity })
const Team = component('Team', { id: u8 })

kernel('typed', {
  writes: { body: Body },
  lookups: { team: Team },
  params: (world) => ({ tick: world.tick, table: new Int32Array(1) }),
  run([slot], { body, team, tick, table }) {
    expectTypeOf(body.mass).toEqualTypeOf<Float32Array>()
    expectTypeOf(tick).toEqualTypeOf<number>()
    body.mass[slot] = team.id[slot] + table[0]
    // @ts-expect-error: strings cannot be shared
    body.label
    // @ts-expect-error: only `set` may write an entity field
    body.parent[slot] = body.parent[0]
    // @ts-expect-error: it is only read
    team.id[slot] = 1
    // @ts-expect-error: so are params
    table[0] = 1
  },
})

// @ts-expect-error: a param is a number or a typed array
kernel('text', { writes: { body: Body }, params: () => ({ name: 'a' }), run() {} })
