import type { Entity } from '@escapement/core'
import { useComponent, useQuery, useResource } from '@escapement/react'
import { Crate, Dash, Gem, Look, Marble, Round } from '../game/components'
import { STACKS } from '../game/level'

function GemIcon({ gem }: { gem: Entity }) {
  return <i className="gem" style={{ background: useComponent(gem, Look)?.color }} />
}

/** Renders on each frame while the dash recharges, and so is a component of its own. */
export function DashMeter() {
  const [marble] = useQuery(Marble)
  const dash = useComponent(marble, Dash)
  return dash && <progress aria-label="Dash charge" max={dash.cooldown} value={dash.cooldown - dash.ticksLeft} />
}

export function Hud() {
  const gems = useQuery(Gem)
  const crates = useQuery(Crate)
  const { seconds } = useResource(Round)
  return (
    <dl className="hud">
      <div>
        <dt>Gems</dt>
        <dd id="gems">
          {STACKS.length - gems.length}/{STACKS.length}
          {gems.map((gem) => (
            <GemIcon key={gem} gem={gem} />
          ))}
        </dd>
      </div>
      <div>
        <dt>Crates</dt>
        <dd id="crates">{crates.length}</dd>
      </div>
      <div>
        <dt>Time</dt>
        <dd id="time">{seconds}s</dd>
      </div>
    </dl>
  )
}
