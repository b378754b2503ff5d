/** @jsxImportSource preact */

const [WIDTH, HEIGHT] = [240, 48]
/** A chart shows at least this many samples across, so that the first few are not stretched. */
const MIN_SAMPLES = 20

interface ChartProps {
  title: string
  /** The first is drawn strong, and the second faint. */
  series: { label: string; values: number[] }[]
  format(value: number): string
  /** The least that the top edge stands for. */
  floor: number
}

export function Chart({ title, series, format, floor }: ChartProps) {
  const top = roundUp(Math.max(floor, ...series.flatMap(({ values }) => values)))
  function lineOf(values: number[]): string {
    const step = WIDTH / (Math.max(values.length, MIN_SAMPLES) - 1)
    const pointAt = (value: number, i: number) =>
      `${(WIDTH - (values.length - 1 - i) * step).toFixed(1)} ${(HEIGHT - 1 - (value / top) * (HEIGHT - 2)).toFixed(1)}`
    return values.length > 1 ? `M${values.map(pointAt).join('L')}` : ''
  }
  return (
    <figure class="chart">
      <figcaption>
        <b>{title}</b>
        {series.map(({ label, values }, i) => (
          <span key={label} class={`key series-${i}`}>
            {label} {values.length > 0 ? format(values[values.length - 1]) : '–'}
          </span>
        ))}
      </figcaption>
      <div class="plot">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={`${title}, lately`}>
          {series.map(({ label, values }, i) => (
            <path key={label} class={`series-${i}`} d={lineOf(values)} />
          ))}
        </svg>
        <span class="scale">{top}</span>
      </div>
    </figure>
  )
}

/** To 1, 2 or 5 times a power of ten, so that the scale seldom moves. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value))
  return Number((power * ([1, 2, 5].find((each) => each * power >= value) ?? 10)).toPrecision(1))
}
