/** @jsxImportSource preact */
import type { SystemRow, SystemsView } from '../../protocol/views'
import { useClient, useLive } from '../client'
import { download } from '../download'
import { count, milliseconds } from '../numbers'
import { Chart } from '../parts/chart'

/** The least that a full bar stands for, so that a schedule of idle systems does not look busy. */
const MIN_FULL_BAR_MS = 0.25

export function SystemsTab() {
  const client = useClient()
  const { value: view, error } = useLive('systems')
  if (!view) return error ? <p class="problem">{error}</p> : null
  const { systems, profiling } = view
  const fullMs = Math.max(MIN_FULL_BAR_MS, ...systems.map(({ meanMs = 0 }) => meanMs))
  const profile = async () =>
    profiling ? download(await client.command('endProfile')) : client.command('startProfile')
  return (
    <div class="cards">
      {view.samples.length > 0 && <LoopCharts {...view} />}
      {systems.length === 0 && <p class="empty">This world has no systems.</p>}
      {[...new Set(systems.map(({ stage }) => stage))].map((stage) => (
        <section key={stage} class="card">
          <div class="heading">
            <h3>{stage}</h3>
            <span class="quiet">mean of a run</span>
          </div>
          {systems
            .filter((system) => system.stage === stage)
            .map((system) => (
              <System key={system.name} system={system} fullMs={fullMs} />
            ))}
        </section>
      ))}
      <div class="buttons">
        <button type="button" class={profiling ? 'primary' : undefined} onClick={profile}>
          {profiling ? 'Stop and save the profile' : 'Record a profile'}
        </button>
        <span class="quiet">Chrome's performance panel opens it.</span>
      </div>
    </div>
  )
}

/** Bars go by the square root, so that small times show too. */
function System({ system: { name, enabled, meanMs }, fullMs }: { system: SystemRow; fullMs: number }) {
  const client = useClient()
  const shownMs = enabled ? meanMs : undefined
  return (
    <label class={enabled ? 'system' : 'system off'}>
      <input
        type="checkbox"
        aria-label={name}
        checked={enabled}
        onChange={(event) => client.command('setEnabled', name, event.currentTarget.checked)}
      />
      <span class="what" title={name}>
        {name}
      </span>
      <span class="bar">
        <i style={{ width: `${Math.sqrt((shownMs ?? 0) / fullMs) * 100}%` }} />
      </span>
      <span class="mono">{shownMs === undefined ? '–' : milliseconds(shownMs)}</span>
    </label>
  )
}

function LoopCharts({ samples, droppedTicks }: SystemsView) {
  const series = (label: string, key: keyof SystemsView['samples'][number]) => ({
    label,
    values: samples.map((sample) => sample[key]),
  })
  return (
    <div class="charts">
      <Chart
        title="Lateness"
        series={[series('p50', 'latenessP50Ms'), series('p99', 'latenessP99Ms')]}
        format={milliseconds}
        floor={1}
      />
      <Chart
        title="Tick cost"
        series={[series('p50', 'costP50Ms'), series('p99', 'costP99Ms')]}
        format={milliseconds}
        floor={0.1}
      />
      <Chart
        title={`Dropped ticks: ${count(droppedTicks)}`}
        series={[series('now', 'dropped')]}
        format={count}
        floor={1}
      />
    </div>
  )
}
