import { type SystemSetup, system } from '@escapement/core'
import { useWorld } from '@escapement/react'
import { useEffect } from 'react'

/** Runs a frame system while the component is mounted. A new `setup` replaces it, so make it with `useCallback`. */
export function useViewSystem(name: string, setup: SystemSetup): void {
  const world = useWorld()
  useEffect(() => {
    world.addSystem(system(name, setup, { stage: 'preRender' }))
    return () => world.removeSystem(name)
  }, [world, name, setup])
}
