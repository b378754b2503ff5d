import { useLoop, useResource, useWorld } from '@escapement/react'
import { browserDriver, createLoop } from '@escapement/scheduler'
import { useEffect, useState } from 'react'
import { Begin, HZ, Round } from '../game/components'
import type { Timeline } from './timeline'

/** Runs the world forward, holds it, or runs it backward while `rewindHeld`. */
export function usePlayback(timeline: Timeline, rewindHeld: boolean) {
  const world = useWorld()
  const { phase } = useResource(Round)
  const [paused, setPaused] = useState(false)
  const [failure, setFailure] = useState<string>()
  const rewinding = rewindHeld && phase !== 'menu'

  const loop = useLoop(world, {
    hz: HZ,
    paused: paused || rewinding || phase === 'fallen',
    onError(error) {
      console.error(error)
      setFailure(error instanceof Error ? error.message : String(error))
    },
  })

  // The game's loop goes on drawing while it is paused, and a second one takes the world back.
  useEffect(() => {
    if (!rewinding) return undefined
    const step = () => timeline.rewind(2, world.resource(Round).value.startTick + 1)
    const backward = createLoop({ step }, { driver: browserDriver(), hz: HZ * 0.75 })
    backward.start()
    return backward.stop
  }, [rewinding, timeline, world])

  // A throw stops the loop, and the next edit may have mended it.
  useEffect(() => {
    if (failure === undefined) return undefined
    function tryAgain() {
      timeline.retry()
      setFailure(undefined)
      loop.start()
    }
    // React swaps in edited components a moment after Vite has loaded them.
    const onUpdate = () => setTimeout(tryAgain, 100)
    import.meta.hot?.on('vite:afterUpdate', onUpdate)
    return () => import.meta.hot?.off('vite:afterUpdate', onUpdate)
  }, [failure, loop, timeline])

  useEffect(() => {
    if (phase !== 'playing') return undefined
    const pauseIfHidden = () => document.hidden && setPaused(true)
    document.addEventListener('visibilitychange', pauseIfHidden)
    return () => document.removeEventListener('visibilitychange', pauseIfHidden)
  }, [phase])

  function begin(next: 'menu' | 'playing'): void {
    world.emit(Begin, next)
    // An input waits for a tick, and a fallen marble holds ticks back.
    if (loop.paused) loop.step()
    setPaused(false)
  }

  return { paused, setPaused, rewinding, failure, begin }
}
