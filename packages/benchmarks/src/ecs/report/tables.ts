import { table } from '../../report/table'
import { formatBytes, formatMs, formatRatio } from '../../report/units'
import { LIBRARIES } from '../contenders/index'
import { type Figures, type Growth, NEEDLE_SIZES, type Results, SCALING_SIZES } from '../results'
import { LABELS } from './labels'

function figureTable(rows: [string, Figures][], format: (value: number, row: Figures) => string): string | undefined {
  const columns = LIBRARIES.filter((library) => rows.some(([, figures]) => library in figures))
  if (columns.length === 0) return undefined
  const cell = (value: number | undefined, row: Figures) => (value === undefined ? '–' : format(value, row))
  return table(
    ['case', ...columns.map((library) => LABELS[library])],
    rows.map(([name, figures]) => [name, ...columns.map((library) => cell(figures[library], figures))]),
  )
}

function growthTable(rows: Growth[], sizes: readonly number[]): string | undefined {
  if (rows.length === 0) return undefined
  return table(
    ['', ...sizes.map((size) => `${size.toLocaleString('en-US')} entities`), 'growth'],
    rows.map(({ label, unit, small, large }) => {
      const format = unit === 'ms' ? formatMs : formatBytes
      return [label, format(small), format(large), formatRatio(large / small)]
    }),
  )
}

/** A Markdown section for each thing that was measured. */
export function tables(results: Results): string[] {
  const times = Object.entries(results.tickMs)
  const withBitecs = times.filter(([, figures]) => 'bitecs' in figures)
  const sections = {
    'Speed as a multiple of bitECS (higher is better)': figureTable(withBitecs, (ms, { bitecs }) =>
      formatRatio(Number(bitecs) / ms),
    ),
    'Time per tick': figureTable(times, formatMs),
    'Memory per entity': figureTable([['dense', results.bytesPerEntity]], formatBytes),
    'Garbage per tick': figureTable(Object.entries(results.garbagePerTick), formatBytes),
    'Garbage per entity and tick': figureTable([['dense', results.garbagePerEntity]], formatBytes),
    'A query of ten, one of which changes each tick': growthTable(results.needle, NEEDLE_SIZES),
    Scaling: growthTable(results.scaling, SCALING_SIZES),
  }
  return Object.entries(sections).flatMap(([title, body]) => (body ? [`### ${title}\n\n${body}`] : []))
}
