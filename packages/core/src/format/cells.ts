import type { SlotBatch } from '../slots/slot-batch'
import { type Choice, Site, type TypeInfo } from './field-types'

export type Column = { [slot: number]: unknown; readonly length: number }

/** A string or object column has a value for each slot up to here, whether or not that slot has the component. */
export const ALWAYS_DENSE = 1024

// The branches below look alike on purpose. Each access site then sees at most four kinds of array, which is as many as
// V8 compiles inline; one shared site would be several times slower.

export function writeCell(type: TypeInfo, column: Column, slot: number, value: unknown): void {
  const { site } = type
  if (site === Site.F32) column[slot] = value
  else if (site === Site.Wide) column[slot] = value
  else writeOtherCell(type, column, slot, value)
}

function writeOtherCell(type: TypeInfo, column: Column, slot: number, value: unknown): void {
  const { site } = type
  if (site === Site.Narrow) column[slot] = value
  else if (site === Site.Bool) column[slot] = value ? 1 : 0
  else if (site === Site.Choice) column[slot] = (type.choice as Choice).indexes.get(value)
  else {
    // Beyond that, gaps are left, so that the engine can keep a rare component's few values in a dictionary.
    if (slot < ALWAYS_DENSE) while (column.length < slot) (column as unknown[]).push(blankOf(type))
    column[slot] = value
  }
}

export function fillCells(type: TypeInfo, column: Column, { slots, start }: SlotBatch, value: unknown): void {
  const { site } = type
  if (start !== 0 && site <= Site.Narrow) (column as Int32Array).fill(value as number, start, start + slots.length)
  else if (site === Site.F32) for (let i = 0; i < slots.length; i++) column[slots[i]] = value
  else if (site === Site.Wide) for (let i = 0; i < slots.length; i++) column[slots[i]] = value
  else for (let i = 0; i < slots.length; i++) writeCell(type, column, slots[i], value)
}

export function readCell(type: TypeInfo, column: Column, slot: number): unknown {
  const { site } = type
  if (site === Site.F32) return column[slot]
  if (site === Site.Wide) return column[slot]
  if (site === Site.Narrow) return column[slot]
  if (site === Site.Bool) return column[slot] !== 0
  if (site === Site.Choice) return (type.choice as Choice).names[column[slot] as number]
  return column[slot]
}

/** What a string or object column holds for a slot that lacks the component. */
export function blankOf({ holds }: TypeInfo): unknown {
  return holds === 'string' ? '' : undefined
}
