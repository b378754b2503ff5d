import { MASK_BITS } from '../component/field-set'
import type { Layout, PartMaker } from '../component/layout'
import { generate, knownRecordClass } from '../store/generated-code'
import type { Accessors, Store } from '../store/store'
import type { Stores } from '../store/stores'
import { despawnSource, structureSource } from './structure-source'
import { partMakerSource, valueSource } from './value-source'

/** Generating a function takes about as long as this many calls of the plain one. */
export const USES_BEFORE_GENERATING = 500

/** The world's parts, which generated source takes out of its `engine`. Each use of a `const` adds a check to the bytecode. */
const PARTS = `var { space, journal, phase, entities, stores, structure, removal, values: host } = engine
  var { generations, alive, freeList, record } = entities`

/**
 * Generates what a world does most often. Code that all components share sees too many kinds of object and array to be fast.
 * Generated code closes over one world's parts, so while only one world uses it, V8 compiles them in as constants.
 */
export class FastPaths {
  /** For the slot of a living entity. It does only the usual case, and tells whether it did. */
  despawn: ((slot: number) => boolean) | undefined = undefined
  private despawns = 0

  constructor(private readonly engine: { readonly generateCode: boolean; readonly stores: Stores }) {}

  get generateCode(): boolean {
    return this.engine.generateCode
  }

  /** Counts a use of a store that has no accessors yet. */
  countUse(store: Store): void {
    if (!this.generateCode || ++store.plainUses !== USES_BEFORE_GENERATING) return
    const { layout } = store
    const source = () => `const Record = classes[0] ${layout.types.map((_, i) => `, k${i} = names[${i}]`).join('')}
      return (engine, ownStore) => {
        ${PARTS}
        const store = ownStore, { layout, columns, changes, members, membership, hookCounts } = store
        ${layout.types.map((_, i) => `const c${i} = columns[${i}];`).join('')}
        return { layout, ${valueSource(layout)}, ${structureSource(layout)} }
      }`
    // Each component has its own, even if another has its shape.
    const key = `accessors of ${layout.name} ${layout.needsRowSetup}`
    store.accessors = generate<(engine: object, store: Store) => Accessors>(key, [layout], source)?.(this.engine, store)
    this.engine.stores.listAccessors(store)
    layout.offerPartMaker(() => generatePartMaker(layout))
  }

  /** A record of the class that generated code will give. A system that has seen two classes stays slower for good. */
  record(store: Store, slot: number): Record<string, unknown> {
    if (this.generateCode) store.Record ??= knownRecordClass(store.layout)
    return store.Record ? new store.Record(...store.row(slot)) : store.values(slot)
  }

  countDespawn(): void {
    if (++this.despawns === USES_BEFORE_GENERATING) this.despawn = this.generate('despawn', despawnSource())
  }

  /** Gives what `body` returns, which sees the world's parts and `given`. Each `key` has its own copy of the code. */
  generate<T>(key: string, body: string, given?: object): T | undefined {
    if (!this.generateCode) return undefined
    const source = () => `return (engine, given) => { ${PARTS}; ${body} }`
    return generate<(engine: object, given?: object) => T>(key + body, [], source)?.(this.engine, given)
  }
}

function generatePartMaker(layout: Layout): PartMaker | undefined {
  if (layout.types.length === 0 || layout.types.length > MASK_BITS) return undefined
  const source = () => partMakerSource(layout)
  return generate<(layout: Layout) => PartMaker>(`parts of ${layout.name}`, [layout], source)?.(layout)
}
