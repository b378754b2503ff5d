import { MASK_BITS } from '../component/field-set'
import type { Declared, Layout } from '../component/layout'
import type { TypeInfo } from '../format/field-types'
import { Handle } from '../slots/entity'
import { cellSource, fitsSource, storedSource } from '../store/generated-code'

/** Whether `entity`, in `slot`, is alive and has the component. */
export const HOLDS = `(members.bits[slot >> 5] & (1 << slot)) !== 0 && generations[slot] * ${Handle.GenerationUnit} + slot === entity`

/** `Layout.fill`. It leaves each column's value in `v${i}`, and in `given` the bits that `bitsOf` has for each field. */
function fillSource({ types, declared, nesting }: Layout, bitsOf: (field: number) => number): string {
  const take = (i: number) => `v${i} = value${nesting?.scalars[i].access ?? ''}
    if (!(${fitsSource(i, `v${i}`, types[i])})) layout.check(${i}, v${i});`
  const takeAll = ({ columns }: Declared, field: number) => `if (key === k${columns[0]}) {
    const value = values[key]
    ${nesting?.checkShapeSource(field) ?? ''}
    ${columns.map(take).join('')}
    given |= ${bitsOf(field)}
  } else `
  return `let given = 0 ${types.map((_, i) => `, v${i}`).join('')}
    for (const key in values) {
      ${declared.map(takeAll).join('')}
      layout.indexOf(key)
    }`
}

/** `get` and `set` of {@link Accessors}. `host` is the world's `Values`. */
export function valueSource(layout: Layout): string {
  const { types, declared } = layout
  const isWritable = declared.length <= MASK_BITS
  const forGiven = (write: (i: number, type: TypeInfo) => string) =>
    declared
      .map(({ columns }, field) => {
        const source = columns.map((i) => write(i, types[i])).join('')
        return source && `if (given & ${1 << field}) { ${source} }`
      })
      .join('')
  const checkTarget = (i: number, { holds }: TypeInfo) =>
    holds === 'entity' ? `if (v${i} !== c${i}[slot]) host.checkValue(store, ${i}, slot, v${i});` : ''
  // An entity field has an index to keep.
  const write = (i: number, type: TypeInfo) =>
    type.holds === 'entity'
      ? `store.writeField(${i}, slot, v${i});`
      : `c${i}[slot] = ${storedSource(i, `v${i}`, type)};`
  // It reads and checks all of `values` first. Getters among them may change the world.
  const set = `const before = space.time()
    ${fillSource(layout, (field) => 1 << field)}
    if (given === 0) return host.setByRow(entity, store, values)
    if (space.hasMovedSince(before)) host.slotHolding(entity, store)
    ${forGiven(checkTarget)}
    ${forGiven(write)}
    changes.stampSlot(slot)`
  return `get(entity, _) {
      const slot = entity & ${Handle.SlotMask}
      if (${HOLDS}) return new Record(${types.map((type, i) => cellSource(i, type))})
    },
    set(entity, _, values) {
      const slot = entity & ${Handle.SlotMask}
      if (${isWritable} && typeof values === 'object' && values !== null && ${HOLDS} && host.mayJustWrite(store)) { ${isWritable ? set : ''} }
      else host.setByRow(entity, store, values)
    }`
}

/** Gives a {@link PartMaker} for a layout, which may have at most `MASK_BITS` columns. */
export function partMakerSource(layout: Layout): string {
  const { types, declared } = layout
  const bitsOf = (field: number) => declared[field].columns.reduce((bits, i) => bits | (1 << i), 0)
  // A row that began as numbers would be another kind of array than the defaults, and be converted on its way in.
  return `return (layout) => {
    var { component } = layout ${types.map((_, i) => `, k${i} = names[${i}], initial${i} = layout.defaults[${i}]`).join('')}
    return function makePart(values) {
      if (typeof values !== 'object' || values === null) return
      ${fillSource(layout, bitsOf)}
      if (given === 0) return
      const row = [${types.map(() => 'undefined')}]
      ${types.map((_, i) => `row[${i}] = given & ${1 << i} ? v${i} : initial${i};`).join('')}
      return { layout, row, given, component, data: row }
    }
  }`
}
