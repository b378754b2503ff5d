/** The world's limit of 64, less the levels that a saved group puts around an actor's data. */
const MAX_DEPTH = 59

type Shape = 'array' | 'record' | 'map' | 'set'

/** Which container of plain data this is, in this realm or another. */
export function shapeOf(value: object): Shape | undefined {
  const prototype = Object.getPrototypeOf(value)
  if (prototype === Object.prototype || prototype === null) return 'record'
  if (Array.isArray(value)) return Array.isArray(prototype) ? 'array' : undefined
  const above = Object.getPrototypeOf(prototype)
  if (above === null) return 'record'
  const tag = Object.getPrototypeOf(above) === null && prototype[Symbol.toStringTag]
  return tag === 'Map' ? 'map' : tag === 'Set' ? 'set' : undefined
}

/**
 * Finds what the world would refuse to save. It sees the group as one value and cannot say whose fault that is, and one
 * actor among thousands is hard to find without its name. A rollback runs this on every tick, so it allocates little.
 */
export function findFlaw(value: unknown, depth = 0): string | undefined {
  if (typeof value !== 'object') {
    const plain = typeof value !== 'function' && typeof value !== 'symbol' && typeof value !== 'bigint'
    return plain ? undefined : `a ${typeof value}`
  }
  if (value === null || ArrayBuffer.isView(value)) return undefined
  if (depth >= MAX_DEPTH) return `a cycle, or over ${MAX_DEPTH} levels of nesting`
  if (Array.isArray(value)) return findFlawAmong(value, depth + 1)
  const shape = shapeOf(value)
  if (shape === undefined) return `an instance of ${value.constructor?.name}`
  if (shape === 'record') return findFlawAmong(Object.values(value), depth + 1)
  const items = [...(value as Iterable<unknown>)]
  return findFlawAmong(shape === 'map' ? items.flat() : items, depth + 1)
}

function findFlawAmong(items: readonly unknown[], depth: number): string | undefined {
  for (let i = 0; i < items.length; i++) {
    // Not items[i], for which V8 would convert an array of floats to one of boxed numbers, in place.
    const item = items.at(i)
    const flaw = typeof item === 'number' ? undefined : findFlaw(item, depth)
    if (flaw) return flaw
  }
  return undefined
}

/** A deep copy of plain data. Anything else in it is kept by reference, and a cycle throws. */
export function copyData(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (depth > MAX_DEPTH) throw new RangeError('The data is nested too deep.')
  // Not the array's own slice, which for Node's Buffer shares the memory.
  if (ArrayBuffer.isView(value)) return 'length' in value ? Uint8Array.prototype.slice.call(value) : value
  const copy = (item: unknown) => copyData(item, depth + 1)
  switch (shapeOf(value)) {
    case 'array':
      return (value as unknown[]).map(copy)
    case 'map':
      return new Map(Array.from(value as Map<unknown, unknown>, ([key, item]) => [copy(key), copy(item)]))
    case 'set':
      return new Set(Array.from(value as Set<unknown>, copy))
    case 'record': {
      const record: Record<string, unknown> = { ...value }
      for (const key of Object.keys(record)) if (typeof record[key] === 'object') record[key] = copy(record[key])
      return record
    }
    default:
      return value
  }
}
