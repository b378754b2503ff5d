import type { RowPart } from '../component/component'
import { BUCKETS } from '../component/layout'
import type { Part, Prefab } from '../component/prefab'
import type { Store } from '../store/store'
import type { Stores } from '../store/stores'
import { type FastPaths, USES_BEFORE_GENERATING } from './fast-paths'
import { CREATE, IS_PLAIN } from './structure-source'

/** A bound for a program that makes up lists as it goes. */
const MAX_LISTS = 1024

/** Gives the slot, or 0 if it declines. */
type Spawner = (parts: readonly Part[]) => number

/** What a spawner leaves to plain code. */
interface PlainSteps {
  hasOnlyLivingTargets(store: Store, part: RowPart): boolean
  override(store: Store, slot: number, part: RowPart): void
}

/** A generated `PlainInsertion.spawn` for each list of components that is spawned often, whatever their values. */
export class Spawners {
  /** By `hashOf`. Of two lists with one hash, only one gets a spawner. */
  private readonly generated = new Map<number, Spawner>()
  /** The last to be used. Lists mostly come in runs, and trying one costs less than the hash. */
  private latest: Spawner | undefined = undefined
  /** Absent if no more will be generated. */
  private uses: Map<number, number> | undefined

  constructor(
    private readonly plain: PlainSteps,
    private readonly stores: Stores,
    private readonly fastPaths: FastPaths,
  ) {
    this.uses = fastPaths.generateCode ? new Map() : undefined
  }

  spawn(parts: readonly Part[]): number {
    return this.latest === undefined ? 0 : this.latest(parts) || this.spawnOther(parts)
  }

  private spawnOther(parts: readonly Part[]): number {
    const spawner = this.generated.get(hashOf(parts))
    if (spawner === undefined || spawner === this.latest) return 0
    this.latest = spawner
    return spawner(parts)
  }

  /** Counts a list that was spawned without one. */
  countUse(parts: readonly Part[]): void {
    const { uses, generated } = this
    if (uses === undefined) return
    const hash = hashOf(parts)
    const count = (uses.get(hash) ?? 0) + 1
    if (uses.set(hash, count).size > MAX_LISTS) uses.clear()
    if (count !== USES_BEFORE_GENERATING || generated.has(hash)) return
    // By now, its accessors spawn a lone component that points at nothing.
    if (parts.length === 1 && layoutOf(parts[0])?.needsRowSetup === false) return
    const spawner = this.generate(parts)
    if (spawner) generated.set(hash, spawner)
    this.latest ??= spawner
    if (!spawner || generated.size === MAX_LISTS) this.uses = undefined
  }

  private generate(parts: readonly Part[]): Spawner | undefined {
    const layouts = itemsOf(parts).map(({ layout }) => layout)
    const owners = layouts.map((layout) => this.stores.ofLayout(layout))
    if (owners.some(({ accessors }) => !accessors)) return undefined
    const key = `spawner of ${layouts.map(({ name }) => name)}`
    return this.fastPaths.generate(key, spawnerSource(parts), { plain: this.plain, layouts, owners })
  }
}

const layoutOf = (part: Part | undefined) => (part as Partial<RowPart> | undefined)?.layout
const partsOf = (part: Part | undefined) => (part as Partial<Prefab> | undefined)?.parts
const itemsOf = (parts: readonly Part[]) => parts.flatMap((part) => partsOf(part) ?? part) as unknown as RowPart[]

/** The parts may be bad. */
function hashOf(parts: readonly Part[]): number {
  let hash = 0
  for (let i = 0; i < parts.length; i++) {
    const inner = partsOf(parts[i])
    hash = mix(hash, parts[i])
    if (inner !== undefined) for (let j = 0; j < inner.length; j++) hash = mix(hash, inner[j])
  }
  return hash
}

const mix = (hash: number, part: Part) => (Math.imul(hash, 521) + (layoutOf(part)?.bucket ?? BUCKETS) + 1) & 0x3fffffff

function spawnerSource(parts: readonly Part[]): string {
  const items = itemsOf(parts)
  const forItems = (write: (i: number) => string) => items.map((_, i) => write(i)).join(';')
  const paths = parts.flatMap((part, i) => partsOf(part)?.map((_, j) => `parts[${i}].parts[${j}]`) ?? `parts[${i}]`)
  const differs = parts.map((part, i) =>
    partsOf(part)
      ? `|| parts[${i}]?.parts?.length !== ${partsOf(part)?.length} || parts[${i}].planter !== undefined`
      : '',
  )
  const check = (i: number) => `const part${i} = ${paths[i]}
    if (part${i}?.layout !== layout${i} || store${i}.hookCounts.addHooks !== 0) return 0
    if (${items[i].layout.needsRowSetup} && !plain.hasOnlyLivingTargets(store${i}, part${i})) return 0`
  const layOn = (i: number) =>
    items.findIndex(({ layout }) => layout === items[i].layout) === i
      ? `attach${i}(store${i}, slot, part${i}.row)`
      : `plain.override(store${i}, slot, part${i})`
  return `var { plain, layouts, owners } = given, shape = space.shapeCounter
    ${forItems((i) => `var layout${i} = layouts[${i}], store${i} = owners[${i}], { attach: attach${i} } = store${i}.accessors`)}
    return function spawn(parts) {
      if (parts.length !== ${parts.length} ${differs.join('')} || space.shapeCounter !== shape || !${IS_PLAIN}) return 0
      ${forItems(check)}
      ${CREATE}
      ${forItems(layOn)}
      return slot
    }`
}
