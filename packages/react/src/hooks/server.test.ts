// biome-ignore-all lint/correctness/noComponentHookFactories: each version of React needs components of its own
import { component, createWorld, event, i32, plainData, resource } from '@escapement/core'
import { expect, test, vi } from 'vitest'
import { loadVersions } from '../../test/versions'

const Health = component('Health', { hp: i32(100) })
const Score = resource('Score', () => 5, { codec: plainData })
const Shot = event('Shot')

test.each(await loadVersions())('React $major renders every hook with no DOM, and starts nothing', (version) => {
  const { h, renderToString, WorldProvider, useWorld, useLoop, useEvent, useQuery, useComponent, useResource } = version
  const world = createWorld()
  world.spawn(Health)
  const spies = [vi.spyOn(console, 'error'), vi.spyOn(world, 'onFrameEnd'), vi.spyOn(world, 'reader')]
  function Hud() {
    const { running } = useLoop(useWorld())
    useEvent(Shot, () => {})
    return `${running} ${useComponent(useQuery(Health)[0], Health).hp} ${useResource(Score)}`
  }
  expect(typeof document).toBe('undefined')
  expect(renderToString(h(WorldProvider, { world }, h(Hud)))).toBe('false 100 5')
  for (const spy of spies) expect(spy).not.toHaveBeenCalled()
})
