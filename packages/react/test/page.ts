// biome-ignore-all lint/correctness/noComponentHookFactories: each version of React needs components of its own
import { createWorld } from '@escapement/core'
import { JSDOM } from 'jsdom'
import { afterEach, beforeEach, expect, onTestFinished, vi } from 'vitest'
import { loadVersions } from './versions'

const { window } = new JSDOM()
window.addEventListener('error', (event) => event.preventDefault())
Object.assign(globalThis, { window, document: window.document, IS_REACT_ACT_ENVIRONMENT: true })
globalThis.navigator ??= window.navigator

// React reports misuse, such as a snapshot that is not cached, only on the console.
beforeEach(
  () =>
    void vi
      .spyOn(console, 'error')
      .mockClear()
      .mockImplementation(() => {}),
)
afterEach(() => {
  // React 18 also logs each error that it throws.
  const isThrown = ([first]) => first instanceof Error || first.includes('The above error occurred')
  expect(vi.mocked(console.error).mock.calls.filter((call) => !isThrown(call))).toEqual([])
})

function withPage(version) {
  const { react, h, createRoot, WorldProvider } = version
  const act = (work) => void react.act(() => void work())

  function mount(element) {
    const container = window.document.createElement('div')
    const root = createRoot(container)
    const render = (next) => act(() => root.render(next))
    const unmount = () => act(() => root.unmount())
    onTestFinished(unmount)
    render(element)
    return { render, unmount, text: () => container.textContent }
  }

  /** Mounts a component that calls `useValue`, and keeps what each of its renders got. */
  function mountHook(world, useValue, { strict = false, ...firstProps } = {}) {
    const renders = []
    function Probe(props) {
      renders.push(useValue(props))
      return null
    }
    const tree = ({ world: given = world, ...props }) =>
      h(strict ? react.StrictMode : react.Fragment, null, h(WorldProvider, { world: given }, h(Probe, props)))
    const { render, unmount } = mount(tree(firstProps))
    return { renders, latest: () => renders.at(-1), rerender: (props = {}) => render(tree(props)), unmount }
  }

  return { ...version, act, mount, mountHook, frame: (world) => act(() => world.frame(16, 0)) }
}

/** React 18 and 19, each with the hooks and a way to mount them. */
export const VERSIONS = (await loadVersions()).map(withPage)

/** A world that counts the frame-end hooks and readers that it has. */
export function countingWorld() {
  const world = createWorld()
  const open = { hooks: 0, readers: 0 }
  const { onFrameEnd, reader } = world
  world.onFrameEnd = (hook) => {
    const cancel = onFrameEnd.call(world, hook)
    open.hooks++
    return () => {
      open.hooks--
      cancel()
    }
  }
  world.reader = (...args) => {
    const made = reader.apply(world, args)
    open.readers++
    return {
      read: () => made.read(),
      close() {
        open.readers--
        made.close()
      },
    }
  }
  return { world, open }
}
