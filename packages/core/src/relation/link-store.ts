import type { Schema } from '../component/component'
import type { Row } from '../component/layout'
import type { Links } from '../component/relation-types'
import type { Entities } from '../entity/entities'
import { viewOf } from '../format/bytes'
import type { Capture, Source } from '../format/image'
import { checkLinks, inOrderOfSources, LINK_CELLS } from '../format/links'
import { sectionKey } from '../format/section-key'
import { decodeValues, encodeValues } from '../format/values'
import { toEntity } from '../slots/entity'
import { asStored, LinkTable } from './link-table'
import type { RelationParts, RelationSpec, RelationStore } from './relations'

/** One relation in one world: what users call, and its part in the state. */
export class LinkStore implements RelationStore {
  readonly links: Links<Schema>
  private readonly table: LinkTable
  private readonly entities: Entities

  constructor(
    readonly descriptor: RelationSpec,
    parts: RelationParts,
  ) {
    const table = new LinkTable(descriptor.linkLayout.unwrap(), parts)
    const { sources: atSource, targets: atTarget } = table.graph
    this.table = table
    this.entities = parts.entities
    this.links = {
      link: (source, target, values) => table.link(source, target, values),
      unlink: (source, target) => table.unlink(source, target),
      unlinkAll: (source) => table.unlinkAll(table.slotOrNone(source), atSource),
      has: (source, target) => table.find(source, target) !== 0,
      get: (source, target) => table.get(source, target),
      targets: (source) => table.others(source, atSource, atTarget),
      sources: (target) => table.others(target, atTarget, atSource),
      reorderTargets: (source, targets) => table.reorder(source, atSource, targets),
      reorderSources: (target, sources) => table.reorder(target, atTarget, sources),
    }
  }

  get count(): number {
    return this.table.graph.count
  }

  despawning(slot: number): void {
    this.table.unlinkAll(slot, this.table.graph.sources)
    this.table.unlinkAll(slot, this.table.graph.targets)
  }

  /** A relation without links is left out, so merely asking about it is free. */
  save(out: Capture): void {
    if (this.count === 0) return
    const { name, names, types, fields } = this.table.layout
    const rows = this.describe(out.array(sectionKey.relation(name), Int32Array, this.count * LINK_CELLS))
    types.forEach((type, field) => {
      if (fields[field].transient) return
      const values = rows.map((row) => row[field])
      const bytes = encodeValues(`Field ${name}.${names[field]}`, type, values, fields[field])
      out.image.set(sectionKey.link(name, names[field], type.name), bytes)
    })
  }

  load(input: Source): () => void {
    const { table } = this
    const { name, names, types, fields } = table.layout
    const bytes = input.take(sectionKey.relation(name))
    if (!bytes) return () => this.rebuild(new Int32Array(0), [])
    const cells = viewOf(Int32Array, bytes)
    const generations = input.array(sectionKey.generations, Int32Array)
    if (!input.trusted) checkLinks(name, cells, generations)
    const count = cells.length / LINK_CELLS
    const present = (i: number) => {
      const [source, target] = [0, 1].map((end) =>
        toEntity(generations[cells[i * LINK_CELLS + end]], cells[i * LINK_CELLS + end]),
      )
      return table.find(source, target)
    }
    const columns = types.map((type, field) => {
      const spec = fields[field]
      const saved = spec.transient ? undefined : input.take(sectionKey.link(name, names[field], type.name))
      if (saved) return decodeValues(`Field ${name}.${names[field]}`, type, saved, count, spec)
      // The field is transient, or has been added since the save.
      return Array.from({ length: count }, (_, i) => {
        const link = spec.transient ? present(i) : 0
        return link ? table.rows[link][field] : spec.create ? spec.create() : asStored(type, spec.initial)
      })
    })
    const rows = columns[0]?.map((_, i) => columns.map((column) => column[i])) ?? []
    return () => this.rebuild(cells, rows)
  }

  checkpoint(): () => void {
    const cells = new Int32Array(this.count * LINK_CELLS)
    const rows = this.describe(cells)
    return () => this.rebuild(cells, rows)
  }

  /** Fills `cells` as {@link LINK_CELLS} describes, and returns the links' values in the same order. */
  private describe(cells: Int32Array): Row[] {
    const {
      graph: { sources, targets },
      rows,
    } = this.table
    const { highest } = this.entities
    const places = new Int32Array(sources.slots.length)
    for (let slot = 1; slot <= highest; slot++) {
      for (let link = targets.first[slot], n = 0; link !== 0; link = targets.next[link]) places[link] = n++
    }
    const ordered: Row[] = []
    for (let slot = 1; slot <= highest; slot++) {
      for (let link = sources.first[slot]; link !== 0; link = sources.next[link]) {
        const at = ordered.length * LINK_CELLS
        cells[at] = slot
        cells[at + 1] = targets.slots[link]
        cells[at + 2] = places[link]
        ordered.push(rows[link])
      }
    }
    return ordered
  }

  private rebuild(cells: Int32Array, rows: readonly Row[]): void {
    const { table } = this
    const [none] = table.rows
    table.graph.clear()
    table.rows = [none]
    for (let at = 0; at < cells.length; at += LINK_CELLS) {
      table.graph.add(cells[at], cells[at + 1])
      table.rows.push(rows[at / LINK_CELLS] ?? none)
    }
    for (const index of inOrderOfSources(cells)) table.graph.targets.move(index + 1, 0)
  }
}
