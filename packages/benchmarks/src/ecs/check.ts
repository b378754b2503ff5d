/** The values of one entity, or a tally. */
export type Row = number[]

const scratch = new Float64Array(1)
const words = new Int32Array(scratch.buffer)

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1)
  return product ^ (product >>> 15)
}

/** A sum of row hashes, because libraries visit entities in different orders. */
function fingerprint(rows: Row[]): number {
  let sum = 0
  for (const row of rows) {
    let hash = row.length
    for (const value of row) {
      scratch[0] = value
      hash = mix(mix(hash, words[0]), words[1])
    }
    sum += hash >>> 0
  }
  return sum
}

/** Throws unless `actual` holds exactly the rows of `expected`, in any order. */
export function checkRows(actual: Row[], expected: Row[]): void {
  if (actual.length !== expected.length) {
    throw new Error(`Wrong result: ${actual.length} rows where ${expected.length} were expected.`)
  }
  if (fingerprint(actual) === fingerprint(expected)) return
  const [got, wanted] = [actual, expected].map((rows) => rows.map(String).sort())
  const first = got.findIndex((row, i) => row !== wanted[i])
  throw new Error(`Wrong result: [${got[first]}] where [${wanted[first]}] was expected.`)
}
