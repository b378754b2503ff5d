import { lowestBit } from '../slots/ranges'

/** Some of a component's fields, by index: a bit mask, which allocates nothing, or a list once it is too wide for one. */
export type FieldSet = number | readonly number[]

export const NO_FIELDS = 0
/** As many as a small integer has. */
export const MASK_BITS = 30

export function withField(fields: FieldSet, field: number): FieldSet {
  return typeof fields === 'number' && field < MASK_BITS ? fields | (1 << field) : [...listFields(fields), field]
}

export function withFields(fields: FieldSet, others: readonly number[]): FieldSet {
  const fitsMask = typeof fields === 'number' && others.every((field) => field < MASK_BITS)
  return fitsMask ? others.reduce(withField, fields) : [...listFields(fields), ...others]
}

export function listFields(fields: FieldSet): readonly number[] {
  if (typeof fields !== 'number') return fields
  const list: number[] = []
  for (let mask = fields; mask !== 0; mask &= mask - 1) list.push(lowestBit(mask))
  return list
}
