import type { Entity } from '../../slots/entity'
import type { SavedRelation } from '../contents/contents'
import { type Difference, differ, equal, inData, keysOf } from './difference'

/** A link is reported at its source, with the relation as its component. */
export function* inRelation(component: string, left?: SavedRelation, right?: SavedRelation): Generator<Difference> {
  const [ours, theirs] = [left, right].map(
    (side) => new Map(side?.links.map((link) => [`${link.source} ${component} ${link.target}`, link])),
  )
  for (const [pair, { source: entity }] of new Map([...ours, ...theirs])) {
    const [a, b] = [ours.get(pair)?.values, theirs.get(pair)?.values]
    const place = { path: `link ${pair}`, entity, component }
    if (!a || !b) yield differ(place, Boolean(a), Boolean(b))
    else
      for (const field of keysOf(a, b))
        yield* inData({ ...place, path: `${place.path}.${field}`, field }, a[field], b[field])
  }
  if (left && right) yield* inData({ path: `types of ${component}`, component }, left.fields, right.fields)
  for (const [list, near, far] of [
    ['targets', 'source', 'target'],
    ['sources', 'target', 'source'],
  ] as const) {
    // Only links that both sides have, since the others were reported above.
    const [a, b] = [
      [ours, theirs],
      [theirs, ours],
    ].map(([own, other]) => {
      const shared = [...own].filter(([pair]) => other.has(pair)).map(([, link]) => link)
      if (list === 'sources') shared.sort((x, y) => (x.sourceIndex as number) - (y.sourceIndex as number))
      const lists = new Map<Entity, Entity[]>(shared.map((link) => [link[near], []]))
      for (const link of shared) lists.get(link[near])?.push(link[far])
      return lists
    })
    for (const [entity, order] of a) {
      if (equal(order, b.get(entity))) continue
      yield differ(
        { path: `order of ${component} ${list} of ${entity}`, entity, component, field: list },
        order,
        b.get(entity),
      )
    }
  }
}
