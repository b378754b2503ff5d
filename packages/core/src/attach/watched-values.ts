import type { World } from '../api/world'
import type { AnyComponent, Component, RowPart, Schema } from '../component/component'
import type { Layout } from '../component/layout'
import { sameBytes } from '../format/bytes'
import { type Column, readCell } from '../format/cells'
import { encodeData } from '../format/data'
import { type Entity, Handle } from '../slots/entity'

/** One entity's values as they were when its object was made or updated. */
export interface Seen {
  readonly cells: unknown[]
  /** What the codecs of object fields gave. */
  readonly encoded: (Uint8Array | undefined)[]
}

/** Tells whether a component's values are what they were. It reads the columns, so it misses no way of writing them. */
export class WatchedValues {
  readonly name: string
  private readonly layout: Layout
  private readonly columns: Column[]

  constructor(
    private readonly world: World,
    private readonly component: AnyComponent,
  ) {
    const byName = world.columns(component as Component<Schema>)
    this.layout = (component as unknown as RowPart).layout.unwrap()
    this.name = this.layout.name
    this.columns = this.layout.names.map((name) => byName[name] as Column)
  }

  values(entity: Entity): object {
    return this.world.get(entity, this.component as Component<Schema>)
  }

  see(entity: Entity): Seen {
    const cells = this.columns.map((column, i) => readCell(this.layout.types[i], column, entity & Handle.SlotMask))
    return { cells, encoded: cells.map((value, i) => this.encode(i, value)) }
  }

  isSame(entity: Entity, { cells, encoded }: Seen): boolean {
    const { columns } = this
    for (let i = 0; i < columns.length; i++) {
      const value = readCell(this.layout.types[i], columns[i], entity & Handle.SlotMask)
      if (Object.is(value, cells[i])) continue
      // A restore makes every saved object anew.
      const [was, now] = [encoded[i], this.encode(i, value)]
      if (!was || !now || !sameBytes(was, now)) return false
      cells[i] = value
    }
    return true
  }

  /** A value that cannot be saved is only the same as itself. */
  private encode(field: number, value: unknown): Uint8Array | undefined {
    const { codec } = this.layout.fields[field]
    try {
      return codec && value !== undefined ? encodeData(codec.encode(value)) : undefined
    } catch {
      return undefined
    }
  }
}
