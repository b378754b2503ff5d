import type { Inspection } from '@escapement/core'

/** A bar of this many milliseconds fills its row. Bars go by the square root, so that small times show too. */
const FULL_MS = 8

/** Lists each system with its mean time since the last call. Browser clocks are too coarse to time one run. */
export function createSystemTimes(list: HTMLElement): (systems: Inspection['systems']) => void {
  const rows = new Map<string, ReturnType<typeof addRow>>()

  function addRow(name: string, stage: string) {
    const [row, label, bar, figure] = ['li', 'span', 'i', 'span'].map((tag) => document.createElement(tag))
    row.title = stage
    row.classList.toggle('fixed', /update/i.test(stage))
    label.textContent = name
    row.append(label, bar, figure)
    list.append(row)
    return { bar, figure, runs: 0, totalMs: 0 }
  }

  return (systems) => {
    for (const { name, stage, timing } of systems) {
      const row = rows.get(name) ?? addRow(name, stage)
      rows.set(name, row)
      if (!timing || timing.runs === row.runs) continue
      const meanMs = (timing.totalMs - row.totalMs) / (timing.runs - row.runs)
      row.figure.textContent = meanMs.toFixed(2)
      row.bar.style.width = `${Math.min(Math.sqrt(meanMs / FULL_MS), 1) * 100}%`
      row.runs = timing.runs
      row.totalMs = timing.totalMs
    }
  }
}
