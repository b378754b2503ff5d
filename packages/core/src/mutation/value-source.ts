import type { Declared, Layout, Row } from '../component/layout'
import type { Column } from '../format/cells'
import type { TypeInfo } from '../format/field-types'
import type { Entity } from '../slots/entity'
import type { SlotSpace } from '../slots/slot-space'
import type { ChangeRecord } from './change-record'
import { cellSource, fitsSource, generate, storedSource } from './generated-code'

/** `get` and `set` for one component. Code that all components share would see too many kinds of object and array to be fast. */
export interface Accessors {
  get(entity: Entity): Record<string, unknown>
  set(entity: Entity, values: unknown): void
  /** Gives the component to a slot that lacks it. */
  attach(slot: number, row: Row): void
}

/** What generated accessors leave to code that is written by hand. */
export interface AccessorHost<Store> {
  slotHolding(entity: Entity, store: Store): number
  /** Whether a write needs no more than storing and stamping. */
  mayJustWrite(store: Store): boolean
  readonly structure: {
    attach(store: Store, slot: number, row: Row): void
    attachWritten(store: Store, slot: number): void
  }
  setByRow(entity: Entity, store: Store, values: unknown): void
}

/** Each field has a bit in a small integer. */
const MAX_WRITTEN_FIELDS = 30

export function generateAccessors<Store extends { layout: Layout; columns: Column[]; changes: ChangeRecord }>(
  store: Store,
  host: AccessorHost<Store>,
  space: SlotSpace,
): Accessors | undefined {
  type Maker = (...args: Parameters<typeof generateAccessors<Store>>) => Accessors
  const { layout } = store
  // Each component has its own, even if another has its shape. While there is one world, V8 then compiles the store in.
  return generate<Maker>(`accessors of ${layout.name}`, [layout], () => sourceOf(layout))?.(store, host, space)
}

function sourceOf({ types, declared, nesting }: Layout): string {
  const forFields = (write: (i: number, type: TypeInfo) => string) => types.map((type, i) => write(i, type)).join('')
  // An entity field has an index to keep.
  const isWritable = declared.length <= MAX_WRITTEN_FIELDS && types.every(({ holds }) => holds !== 'entity')
  const isNumeric = types.every(({ holds, array }) => array && holds !== 'entity')
  const take = (i: number, type: TypeInfo) =>
    `v${i} = value${nesting?.scalars[i].access ?? ''}; if (!(${fitsSource(i, `v${i}`, type)})) layout.check(${i}, v${i});`
  const takeAll = ({ spec, columns }: Declared, field: number) => `if (key === k${columns[0]}) {
    const value = values[key]
    ${spec.shape ? `layout.nesting.checkShape(${field}, value)` : ''}
    ${columns.map((i) => take(i, types[i])).join('')}
    given |= ${1 << field}
  } else `
  const storeAll = ({ columns }: Declared, field: number) =>
    `if (given & ${1 << field}) { ${columns.map((i) => `c${i}[slot] = ${storedSource(i, `v${i}`, types[i])};`).join('')} }`
  // It reads and checks all of `values` first. Getters among them may change the world.
  const set = `const slot = host.slotHolding(entity, store), before = space.changeCounter
    let given = 0 ${forFields((i) => `, v${i}`)}
    for (const key in values) {
      ${declared.map(takeAll).join('')}
      layout.indexOf(key)
    }
    if (given === 0) return host.setByRow(entity, store, values)
    if (space.changeCounter !== before) host.slotHolding(entity, store)
    ${declared.map(storeAll).join('')}
    changes.stampSlot(slot)`
  return `const Record = classes[0] ${forFields((i) => `, k${i} = names[${i}]`)}
    return (store, host, space) => {
      const { layout, columns, changes } = store, { structure } = host
      ${forFields((i) => `const c${i} = columns[${i}];`)}
      return {
        get(entity) {
          const slot = host.slotHolding(entity, store)
          return new Record(${forFields((i, type) => `${cellSource(i, type)},`)})
        },
        set(entity, values) {
          if (${isWritable} && typeof values === 'object' && values !== null && host.mayJustWrite(store)) { ${isWritable ? set : ''} }
          else host.setByRow(entity, store, values)
        },
        attach(slot, row) {
          ${isNumeric ? `${forFields((i, type) => `c${i}[slot] = ${storedSource(i, `row[${i}]`, type)};`)} structure.attachWritten(store, slot)` : 'structure.attach(store, slot, row)'}
        },
      }
    }`
}
