/** Three significant digits, or a whole number from 100 up. */
function digits(value: number): string {
  return Math.abs(value) >= 99.95 ? Math.round(value).toLocaleString('en-US') : value.toPrecision(3)
}

/** A duration, in the unit that suits its size. */
export function formatMs(ms: number): string {
  if (ms < 1e-3) return `${digits(ms * 1e6)} ns`
  if (ms < 1) return `${digits(ms * 1e3)} µs`
  return `${digits(ms)} ms`
}

/** A size, in the decimal unit that suits it. */
export function formatBytes(bytes: number): string {
  if (Math.abs(bytes) < 1e3) return `${bytes.toFixed(1)} B`
  if (Math.abs(bytes) < 1e6) return `${digits(bytes / 1e3)} kB`
  return `${digits(bytes / 1e6)} MB`
}

/** A ratio, such as `1.42×`. */
export function formatRatio(ratio: number): string {
  return `${ratio < 1 && ratio >= 0.1 ? ratio.toFixed(2) : digits(ratio)}×`
}
