/** @jsxImportSource preact */
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Status } from '../../protocol/views'
import { useClient, useLive } from '../client'
import { count } from '../numbers'
import { IconButton } from './icon'

/** Pause, step and scrub, above every tab. */
export function Transport() {
  const client = useClient()
  const { value: status, error } = useLive('status')
  const { tick = 0, firstTick = 0, lastTick = 0, loop = 'none', past } = status ?? {}
  const running = loop === 'running'
  const atEnd = tick >= lastTick
  return (
    <>
      <div class="transport">
        <IconButton
          name={running ? 'pause' : 'play'}
          label={running ? 'Pause' : 'Resume'}
          disabled={loop === 'none'}
          onClick={() => client.command(running ? 'pause' : 'resume')}
        />
        <IconButton
          name="previous"
          label="Back one tick"
          disabled={tick <= firstTick}
          onClick={() => client.command('seek', tick - 1)}
        />
        <IconButton
          name="next"
          label="Step one tick"
          disabled={atEnd && (loop === 'none' || past === 'replay')}
          onClick={() => client.command('step')}
        />
        {status && <Scrubber status={status} />}
        <span class={atEnd ? 'tick' : 'tick past'}>
          {past === 'replay' ? 'replay' : 'tick'} <b>{count(tick)}</b>
        </span>
      </div>
      {error && (
        <p class="notice error" role="alert">
          {error}
        </p>
      )}
    </>
  )
}

function Scrubber({ status }: { status: Status }) {
  const { tick, firstTick, lastTick } = status
  const client = useClient()
  const [dragged, setDragged] = useState<number>()
  const seeking = useRef<{ wanted: number | undefined }>({ wanted: undefined }).current

  // A drag outruns a seek, so only its latest place is asked for.
  async function seek(to: number) {
    const busy = seeking.wanted !== undefined
    seeking.wanted = to
    setDragged(to)
    if (busy) return
    for (let sent: number | undefined; sent !== seeking.wanted; ) {
      sent = seeking.wanted
      await client.command('seek', sent)
    }
    seeking.wanted = undefined
  }
  // The thumb stays where it was put until the world is heard from.
  useLayoutEffect(() => setDragged(seeking.wanted), [status])

  return (
    <input
      type="range"
      aria-label="Tick"
      min={firstTick}
      max={lastTick}
      value={dragged ?? tick}
      disabled={firstTick === lastTick}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
  )
}
