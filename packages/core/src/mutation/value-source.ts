import type { Declared, Layout } from '../component/layout'
import type { TypeInfo } from '../format/field-types'
import { Handle } from '../slots/entity'
import { cellSource, fitsSource, storedSource } from '../store/generated-code'

/** Whether `entity`, in `slot`, is alive and has the component. */
export const HOLDS = `(members.bits[slot >> 5] & (1 << slot)) !== 0 && generations[slot] * ${Handle.GenerationUnit} + slot === entity`

/** Each field has a bit in a small integer. */
const MAX_WRITTEN_FIELDS = 30

/** `get` and `set` of {@link Accessors}. `host` is the world's `Values`. */
export function valueSource({ types, declared, nesting }: Layout): string {
  const forFields = (write: (i: number, type: TypeInfo) => string) => types.map((type, i) => write(i, type)).join('')
  // An entity field has an index to keep.
  const isWritable = declared.length <= MAX_WRITTEN_FIELDS && types.every(({ holds }) => holds !== 'entity')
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
  const set = `const before = space.time()
    let given = 0 ${forFields((i) => `, v${i}`)}
    for (const key in values) {
      ${declared.map(takeAll).join('')}
      layout.indexOf(key)
    }
    if (given === 0) return host.setByRow(entity, store, values)
    if (space.hasMovedSince(before)) host.slotHolding(entity, store)
    ${declared.map(storeAll).join('')}
    changes.stampSlot(slot)`
  return `get(entity, _) {
      const slot = entity & ${Handle.SlotMask}
      if (${HOLDS}) return new Record(${forFields((i, type) => `${cellSource(i, type)},`)})
    },
    set(entity, _, values) {
      const slot = entity & ${Handle.SlotMask}
      if (${isWritable} && typeof values === 'object' && values !== null && ${HOLDS} && host.mayJustWrite(store)) { ${isWritable ? set : ''} }
      else host.setByRow(entity, store, values)
    }`
}
