/** The world's limit of 64, less the levels that a saved group puts around an actor's data. */
const MAX_DEPTH = 59

/**
 * Finds what the world would refuse to save. It sees the group as one value and cannot say whose fault that is, and one
 * actor among thousands is hard to find without its name.
 */
export function findFlaw(value: unknown, depth = 0): string | undefined {
  const type = typeof value
  if (type === 'function' || type === 'symbol' || type === 'bigint') return `a ${type}`
  if (type !== 'object' || value === null || ArrayBuffer.isView(value)) return undefined
  if (depth >= MAX_DEPTH) return `a cycle, or over ${MAX_DEPTH} levels of nesting`
  const items = itemsOf(value as object)
  if (!items) return `an instance of ${(value as object).constructor?.name}`
  for (let i = 0; i < items.length; i++) {
    const flaw = findFlaw(items[i], depth + 1)
    if (flaw) return flaw
  }
  return undefined
}

function itemsOf(value: object): unknown[] | undefined {
  if (Array.isArray(value)) return value
  const prototype = Object.getPrototypeOf(value)
  if (!prototype || !Object.getPrototypeOf(prototype)) return Object.values(value)
  if (prototype === Map.prototype) return [...(value as Map<unknown, unknown>)].flat()
  return prototype === Set.prototype ? [...(value as Set<unknown>)] : undefined
}
