import { useWorld } from '@escapement/react'
import { useEffect, useRef, useState } from 'react'
import { Steer } from '../game/components'

/** Sends the keys and the touch controls to the world as one input on each tick. */
export function useControls() {
  const world = useWorld()
  const touch = useRef({ x: 0, z: 0, dash: false }).current
  const [rewindHeld, setRewindHeld] = useState(false)

  useEffect(() => {
    const held = new Set<string>()
    const any = (...codes: string[]) => Number(codes.some((code) => held.has(code)))
    const listening = new AbortController()
    const { signal } = listening

    function onKey({ type, code, ctrlKey, metaKey }: KeyboardEvent): void {
      if (type === 'keyup') held.delete(code)
      else if (!ctrlKey && !metaKey) held.add(code)
      if (code === 'KeyR') setRewindHeld(held.has(code))
    }
    function releaseAll(): void {
      held.clear()
      setRewindHeld(false)
    }
    window.addEventListener('keydown', onKey, { signal })
    window.addEventListener('keyup', onKey, { signal })
    window.addEventListener('blur', releaseAll, { signal })

    const stop = world.onTickStart(() => {
      world.emit(Steer, {
        x: touch.x + any('ArrowRight', 'KeyD') - any('ArrowLeft', 'KeyA'),
        z: touch.z + any('ArrowDown', 'KeyS') - any('ArrowUp', 'KeyW'),
        dash: touch.dash || held.has('Space'),
      })
    })
    return () => {
      listening.abort()
      stop()
    }
  }, [world, touch])

  return { touch, rewindHeld, setRewindHeld }
}
