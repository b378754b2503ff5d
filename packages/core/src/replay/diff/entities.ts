import { type Entity, toEntity } from '../../slots/entity'
import { forEachSlot } from '../../slots/ranges'
import type { ComponentColumns, SnapshotColumns } from '../contents/columns'
import { type Difference, differ, inData, keysOf } from './difference'

/** By entity, and then by component. Each component is walked once, so the cost follows the data and not entities × components. */
export function* inEntities(left: SnapshotColumns, right: SnapshotColumns, names: string[]): Generator<Difference> {
  const [ours, theirs] = [left.generations, right.generations]
  const bySlot: (Difference[] | undefined)[] = new Array(ours.length)
  const sharedEntity = (slot: number) => (ours[slot] === theirs[slot] ? toEntity(ours[slot], slot) : undefined)
  for (const name of names) {
    inComponent(name, left.components[name], right.components[name], sharedEntity, (slot, difference) => {
      if (bySlot[slot]) bySlot[slot].push(difference)
      else bySlot[slot] = [difference]
    })
  }
  for (const [own, other] of [
    [ours, theirs],
    [theirs, ours],
  ]) {
    for (let slot = 1; slot < own.length; slot++) {
      if (own[slot] > 0 && own[slot] !== other[slot]) {
        const entity = toEntity(own[slot], slot)
        yield differ({ path: `entity ${entity}`, entity }, own === ours, own !== ours)
      } else if (own === ours && bySlot[slot]) yield* bySlot[slot] as Difference[]
    }
  }
}

function inComponent(
  component: string,
  left: ComponentColumns | undefined,
  right: ComponentColumns | undefined,
  sharedEntity: (slot: number) => Entity | undefined,
  report: (slot: number, difference: Difference) => void,
): void {
  const [ours, theirs] = [slotsOf(left), slotsOf(right)]
  const fields = keysOf(left?.columns ?? {}, right?.columns ?? {})
  for (let i = 0, j = 0; i < ours.length || j < theirs.length; ) {
    const slot = Math.min(ours[i] ?? Number.POSITIVE_INFINITY, theirs[j] ?? Number.POSITIVE_INFINITY)
    const [inLeft, inRight] = [ours[i] === slot, theirs[j] === slot]
    const entity = sharedEntity(slot)
    if (entity && inLeft !== inRight) {
      report(slot, differ({ path: `entity ${entity} ${component}`, entity, component }, inLeft, inRight))
    } else if (entity) {
      for (const field of fields) {
        const [a, b] = [left?.columns[field]?.[i], right?.columns[field]?.[j]]
        if (Object.is(a, b)) continue
        const place = { path: `entity ${entity} ${component}.${field}`, entity, component, field }
        for (const difference of inData(place, a, b)) report(slot, difference)
      }
    }
    if (inLeft) i++
    if (inRight) j++
  }
}

function slotsOf(component: ComponentColumns | undefined): number[] {
  const slots: number[] = []
  if (component) forEachSlot(component.ranges, (slot) => slots.push(slot))
  return slots
}
