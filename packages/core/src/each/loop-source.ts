import type { TypeInfo } from '../format/field-types'
import type { RecordTerm } from '../query/queries'
import { Handle } from '../slots/entity'
import { cellSource, fitsSource, generate, storedSource } from '../store/generated-code'
import type { LoopMaker } from './visit'

/** Up to this many optional terms, each combination of them has a body of its own, in which V8 need not make the records. */
const MAX_SPLIT_TERMS = 2

const RANGE = 'for (let slot = start | 0, stop = end | 0; slot < stop; slot++) {'
const SCATTERED = `for (let at = start | 0, stop = end | 0; at < stop; at += 2)
  for (let last = (words[at] << 5) | 31, word = words[at + 1]; word !== 0; ) {
    const below = (word - 1) | 0, slot = (last - Math.clz32(word ^ below)) | 0
    word &= below`

/**
 * The loops for one place in the user's code, shared by all worlds. V8 inlines a callback only into a loop that has seen no
 * other, so two systems with the same terms must not share theirs.
 */
export function generatedLoops(
  records: readonly RecordTerm[],
  withEntity: boolean,
  system: string,
  site: string,
): LoopMaker | undefined {
  const uses = records.map((record) => [record.readOnly, record.optional, isTracked(record), isLent(record)])
  const key = JSON.stringify([uses, withEntity, system, site])
  // What a profile calls the loops.
  const name = `each_in_${system.replace(/\W/g, '_') || 'no_system'}`
  return generate(
    key,
    records.map(({ store }) => store.layout),
    () => loopSource(records, withEntity, name),
  )
}

/**
 * Writes the loops of `each` for a list of records.
 *
 * V8 inlines the callback and then keeps the records in registers, as long as nothing else is given them. So the usual
 * case is checked and stored right here, and the rest goes to `visit.writeValues` as bare values. The entity's `unit`
 * comes from an array of floats, which need no overflow checks. Reading the columns' lengths first, and `| 0` on the
 * bounds, have V8 check their types once and not for each entity. Comparing the arrays with the callback has it
 * load them just once too, which saves Node 24 a fifth of a light loop.
 */
function loopSource(records: readonly RecordTerm[], withEntity: boolean, name: string): string {
  let count = 0
  const terms = records.map((record, r) => ({
    ...record,
    r,
    first: count,
    fields: record.store.layout.types.map((type) => ({ type, i: count++ })),
  }))
  type Term = (typeof terms)[number]
  type Field = Term['fields'][number]
  const forTerms = (write: (term: Term) => string, list = terms) => list.map(write).join('')
  const forFields = (write: (i: number, type: TypeInfo, term: Term) => string, list = terms) =>
    forTerms((term) => term.fields.map(({ i, type }) => write(i, type, term)).join(''), list)
  const ifPresent = ({ optional, r }: Term, then: string, otherwise: string) =>
    optional ? `(has${r} ? ${then} : ${otherwise})` : then
  const writable = terms.filter(({ readOnly }) => !readOnly)
  const optionals = terms.filter(({ optional }) => optional)
  const entity = withEntity ? 'generations[slot] * unit + slot' : ''

  const inRecord = (i: number, { r, first, store }: Term) =>
    `r${r}[k${i}]${store.layout.nesting?.scalars[i - first].access ?? ''}`
  const checkLengths = (term: Term) => {
    const { r, first, store } = term
    const test = store.layout.nesting?.lengthsSource((column) => `r${r}[k${first + column}]`)
    return test ? `if (!${ifPresent(term, `(${test})`, 'true')}) store${r}.layout.nesting.rowOf(r${r});` : ''
  }

  // Comparing a number costs more than storing it. So if the loop is `alone` in writing them, a record's numbers are stored
  // together: once one has changed, or, where no tracker asks which slots did, once any in this batch has. Columns that
  // were lent can be written unseen.
  const store = (term: Term, alone: boolean) => {
    const { r, fields } = term
    const tracked = isTracked(term)
    const together = fields.filter(({ type }) => alone && !isLent(term) && isNumber(type))
    // To a tracker, a change that is lost in rounding is none. Chromium peels no loop with a `fround` that has never run.
    const rounded = fields.filter(({ type }) => tracked && type.array === Float32Array)
    const changes = (field: Field) =>
      differs(field.i, field.type, rounded.includes(field) ? `rounded${field.i}` : undefined)
    const write = ({ i, type }: Field) => `c${i}[slot] = ${storedSource(i, `new${i}`, type)};`
    return `if (${ifPresent(term, 'true', 'false')}) {
      ${rounded.map(({ i }) => `const rounded${i} = fround(new${i});`).join('')}
      let changed = false
      ${fields.map((field) => (together.includes(field) ? '' : `if (${changes(field)}) { ${write(field)} changed = true }`)).join('')}
      if (${together.length > 0 && !tracked} && (written & ${1 << r}) !== 0) { ${together.map(write).join('')} }
      else if (${['changed', ...together.map(changes)].join(' || ')}) {
        ${together.map(write).join('')} ${tracked ? `flags${r}[slot] = 1;` : ''} written |= ${1 << r}
      }
    }`
  }

  const readCells = (list: Term[]) =>
    forFields((i, type, term) => `const old${i} = ${ifPresent(term, cellSource(i, type), '0')};`, list)
  const body = (check: string) => `
      ${readCells(optionals)}
      ${forTerms((term) => `const r${term.r} = ${ifPresent(term, `new Record${term.r}(${forFields((i) => `old${i},`, [term])})`, 'undefined')};`)}
      callback(${forTerms(({ r }) => `r${r}, `)} ${entity})
      ${check}
      ${forTerms(checkLengths)}
      ${forFields((i, _, term) => `const new${i} = ${ifPresent(term, inRecord(i, term), `old${i}`)};`)}
      const fit = true ${forFields((i, type, term) => `&& ${ifPresent(term, `(${isUsual(i, type, term)})`, 'true')}`)}
      if (fit && visit.alert === false) { ${forTerms((term) => store(term, true), writable)} }
      else if (visit.removed === ${2 ** terms.length - 1}) visit.takeRemoved()
      else if (fit && visit.removed === 0 ${forFields((i, type) => `&& !((visit.careful || (${cellSource(i, type)}) !== old${i}) && (${differs(i, type)}))`, writable)}) {
        ${forTerms((term) => store(term, false), writable)}
      } else visit.writeValues([${forFields((i) => `old${i},`)}], [${forFields((i) => `new${i},`)}])`
  const split = ([term, ...rest]: Term[], check: string): string => {
    if (!term) return body(check)
    const [present, absent] = [true, false].map((has) => `{ const has${term.r} = ${has}; ${split(rest, check)} }`)
    return `if (has${term.r}) ${present} else ${absent}`
  }

  const loop = (head: string, check = '') => `function ${name}(callback, start, end, words) {
    const visit = ownVisit, generations = ownGenerations, unit = units[0], is = Object.is, fround = Math.fround
    ${forFields((i) => `const c${i} = column${i}, k${i} = name${i};`)}
    if (visit.slot + generations.length ${forFields((i) => `+ c${i}.length`)} < 0) return 0
    if (callback === generations ${forFields((i) => `|| callback === c${i}`)} ${forTerms(({ r }) => `|| callback === flags${r}`, terms.filter(isTracked))}) return 0
    let written = 0
    ${head}
      if (visit.recheck === true && !visit.stillMatches(slot)) continue
      visit.slot = slot
      ${readCells(terms.filter(({ optional }) => !optional))}
      ${forTerms(({ r }) => `const has${r} = store${r}.members.has(slot);`, optionals)}
      ${split(optionals.length > MAX_SPLIT_TERMS ? [] : optionals, check)}
    }
    return written
  }`
  return `${forFields((i) => `const name${i} = names[${i}];`)}
    ${forTerms(({ r }) => `const Record${r} = classes[${r}];`)}
    const units = Float64Array.of(${Handle.GenerationUnit})
    return (ownVisit) => {
      const { records, columns, generations: ownGenerations } = ownVisit
      ${forFields((i) => `const column${i} = columns[${i}];`)}
      ${forTerms(({ r }) => `const store${r} = records[${r}].store, flags${r} = store${r}.changes.written?.flags;`)}
      return {
        first: ${loop(RANGE, `visit.checkNames([${forTerms(({ r }) => `r${r},`)}])`)},
        range: ${loop(RANGE)},
        scattered: ${loop(SCATTERED)},
      }
    }`
}

const isTracked = ({ store, readOnly }: RecordTerm) => !readOnly && store.changes.written !== undefined
const isLent = ({ store, readOnly }: RecordTerm) => !readOnly && store.changes.lent
const isNumber = ({ holds }: TypeInfo) => holds === 'float' || holds === 'integer'

/** `Object.is` is a tangle of jumps for fractions, so the usual case is settled before it. */
function differs(i: number, { holds }: TypeInfo, value = `new${i}`): string {
  if (holds === 'integer' || holds === 'choice') return `${value} !== old${i}`
  return `${holds === 'float' ? `${value} - old${i} || ` : ''}!is(${value}, old${i})`
}

/** Whether a value can go straight into its column. */
function isUsual(i: number, type: TypeInfo, { readOnly }: RecordTerm): string {
  if (readOnly || type.holds === 'entity') return `is(new${i}, old${i})`
  return `${type.holds === 'choice' ? `new${i} === old${i} || ` : ''}${fitsSource(i, `new${i}`, type)}`
}
