import type { BitecsRecord } from '../bitecs/record'
import type { AnyComponent } from '../component/component'
import { describeField, Layout, type Row } from '../component/layout'
import type { UndoLog } from '../errors/undo-log'
import { forEachBit } from '../format/pages'
import { sectionKey } from '../format/section-key'
import { QueryCache } from '../query/query-cache'
import { Store } from '../store/store'
import type { Engine } from '../world/engine'
import { keepItems, keepProperties } from './keep'

/** Whether `now` has gained fields, or choices at the end of a list. If it differs in any other way, how. */
export function hasGrown(old: Layout, now: Layout): boolean | string {
  if (old.transient !== now.transient) return `${old.name} is ${now.transient ? 'now' : 'no longer'} transient`
  const added = now.keys.filter((key) => !old.keys.includes(key))
  // An object puts such a key first, and the old columns must keep their places.
  const differences = added.filter((key) => /^\d+$/.test(key)).map((key) => `${old.name} has gained field ${key}`)
  let grown = added.length > 0
  for (const { name, spec: was } of old.declared) {
    const is = now.declared[now.keys.indexOf(name)]?.spec
    if (describeField(was) === describeField(is)) continue
    if (was.type === is?.type && was.choices?.every((choice, i) => choice === is.choices?.[i])) grown = true
    else differences.push(`${old.name}.${name} was ${describeField(was)}, and is now ${describeField(is)}`)
  }
  return differences.join('; ') || grown
}

const schemaOf = (layout: Layout): object => (layout as GrownLayout).schema ?? (layout.component as AnyComponent).schema

/**
 * The old fields keep their places, so that what holds a column or a page by its number stays right. Modules that were not
 * loaded again still hold the old descriptors, and their rows are filled with defaults.
 */
class GrownLayout extends Layout {
  readonly schema: object

  constructor(old: Layout, edited: Layout) {
    const schema = { ...schemaOf(old), ...schemaOf(edited) }
    super(old.name, old.transient, edited.component, schema)
    this.schema = schema
  }

  override checkSameShape(other: Layout): void {
    if (typeof hasGrown(other, this) === 'string') super.checkSameShape(other)
  }

  override adopt(from: Layout, row: Row): Row {
    return this.names.map((name, i) => (from.names.includes(name) ? row[from.names.indexOf(name)] : this.defaultOf(i)))
  }
}

/** Gives a store the fields that `edited` has gained. It stays the same object, since queries, hooks and trackers hold it. */
export function addFields(engine: Engine, store: Store, edited: Layout, undo: UndoLog): void {
  const { space, stores } = engine
  const { changes, members, hookCounts, membership, links, columns } = store
  const layout = new GrownLayout(store.layout, edited)
  const grown = new Store(layout, space, { register: () => membership } as unknown as BitecsRecord, columns)
  const newLinks = grown.links.slice(links.length).map((link) => ({ ...link, store }))

  undo.push(() => forgetShape(engine, store))
  keepProperties(undo, store, changes)
  undo.push(() => stores.entityFields.splice(stores.entityFields.length - newLinks.length))
  stores.entityFields.push(...newLinks)
  const { codecFields } = grown.changes
  Object.assign(changes, { layout, columns: grown.columns, codecFields, words: undefined })
  Object.assign(store, grown, { changes, members, hookCounts, links: [...links, ...newLinks] })
  forgetShape(engine, store)

  forEachBit(members.usedBits(), (slot) => {
    if (store.holdsReferences) store.size++
    for (let field = columns.length; field < layout.names.length; field++)
      store.writeField(field, slot, layout.defaultOf(field))
  })
  for (let block = 0; block < space.usedBlocks; block++) changes.stampBlock(block)
  interpolateAnew(engine, store, undo)
}

/** Drops what was worked out from the store's fields. */
function forgetShape(engine: Engine, store: Store): void {
  const { space, stores, state } = engine
  // `each` gives no record for a tag, and this may have been one.
  engine.knownQueries.clear()
  engine.queryCache = new QueryCache(stores)
  space.shapeCounter++
  state.build.latest = undefined
  stores.forgetShapes()
  for (const descriptor of state.build.program.definitionsOf(sectionKey.component(store.name)))
    stores.aliases.delete((descriptor as { layout: Layout }).layout)
}

/** The old one goes on, for those who hold its columns. */
function interpolateAnew(engine: Engine, store: Store, undo: UndoLog): void {
  const { interpolations, runner, state } = engine
  const old = interpolations.get(store)
  if (!old) return
  keepItems(undo, interpolations, runner.beforeTick, runner.beforeFrame, state.afterRestore)
  interpolations.delete(store)
  const fresh = engine.interpolation(store.layout.component as AnyComponent)
  const touch = fresh.touch.bind(fresh)
  fresh.touch = (slot) => {
    touch(slot)
    old.touch(slot)
  }
}
