/** A short rendering of any value, for messages. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80))
  if (typeof value === 'function') return `the function ${value.name}`.trim()
  if (Array.isArray(value) && value.constructor === Array) return `an array of length ${value.length}`
  if (typeof value === 'object' && value) return `an instance of ${value.constructor?.name ?? 'Object'}`
  return typeof value === 'bigint' ? `${value}n` : String(value)
}

/** ` Did you mean "x"?` when one of `known` is a likely typo of `name`, or else nothing. */
export function suggest(name: string, known: Iterable<string>): string {
  let hint = ''
  let best = Math.min(3, name.length)
  for (const candidate of known) {
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase())
    if (distance < best) {
      best = distance
      hint = ` Did you mean "${candidate}"?`
    }
  }
  return hint
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j)
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + +(a[i] !== b[j])))
    row = next
  }
  return row[b.length]
}
