import { DT } from '../cases/case'
import { type Body, moversOf } from '../cases/movement'
import type { Contender } from '../contender'
import { inOrder } from './in-order'

function increment(column: Int32Array) {
  return () => {
    const values = column
    for (let i = 0, n = values.length; i < n; i++) values[i] += 1
  }
}

function swap(first: Int32Array, second: Int32Array) {
  return () => {
    const a = first
    const b = second
    for (let i = 0, n = a.length; i < n; i++) {
      const held = a[i]
      a[i] = b[i] + 1
      b[i] = held
    }
  }
}

function columnsOf(movers: Body[]) {
  const column = (field: 'x' | 'y' | 'vx' | 'vy') => Float32Array.from(movers.map((body) => body[field]))
  return { x: column('x'), y: column('y'), vx: column('vx'), vy: column('vy') }
}

/** The limit: no entities, only the values that a system works on, packed into typed arrays. */
export const bare: Contender = {
  iteration({ entities, systems }) {
    const tables = systems.map((names) => {
      const matching = entities.filter((entity) => names.every((name) => name in entity))
      return names.map((name) => Int32Array.from(matching, (entity) => entity[name]))
    })
    return {
      tick: inOrder(tables.map(([first, second]) => (second ? swap(first, second) : increment(first)))),
      read: () =>
        tables.flatMap((columns, index) =>
          Array.from(columns[0], (_, i) => [index, ...columns.map((column) => column[i])]),
        ),
    }
  },

  movement(plan) {
    const columns = columnsOf(moversOf(plan))
    return {
      tick() {
        const { x, y, vx, vy } = columns
        const dt = DT
        for (let i = 0, n = x.length; i < n; i++) {
          x[i] += vx[i] * dt
          y[i] += vy[i] * dt
        }
      },
      read: () => Array.from(columns.x, (x, i) => [x, columns.y[i]]),
    }
  },
}
